package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"

	"github.com/hindsight-anticheat/hindsight/web"
)

func ExampleFiles() {
	answer := httptest.NewRecorder()
	http.FileServerFS(web.Files()).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/", nil))
	fmt.Println(answer.Code, answer.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}
