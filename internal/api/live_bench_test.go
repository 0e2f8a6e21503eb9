package api_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/api"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/live/livetest"
)

const (
	crowdSize, crowdSeconds = 500, 20
	// crowdVariable holds a stream's URL and a token, and makes the test binary the crowd.
	crowdVariable = "HINDSIGHT_TEST_CROWD"
)

// BenchmarkSpectators shows a match at its own pace to a crowd in another process.
// lag-ms is the longest from a window's leaving the delay until all of them had it.
// KB/spectator is the growth, at its peak, of all that Go holds from the system.
func BenchmarkSpectators(b *testing.B) {
	for b.Loop() {
		desk, clock := desktest.New(b), livetest.NewClock()
		token, err := auth.New(desk.Pool()).Bootstrap(b.Context(), "")
		check(b, err)
		m := livetest.Open(b, desk.Pool(), "g", "m", clock.Now())
		for second := range crowdSeconds {
			m.Add(clock.Now().Add(time.Duration(second)*time.Second), "rifle")
		}
		clock.Advance(delay - time.Second)
		server := httptest.NewServer(api.New(api.Config{Store: desk.Store, Log: slog.Default(), Clock: clock.Now}))
		b.Cleanup(server.Close)

		debug.FreeOSMemory()
		before := memoryHeld()
		ctx, disperse := context.WithTimeout(b.Context(), 3*crowdSeconds*time.Second)
		crowd := exec.CommandContext(ctx, os.Args[0])
		crowd.Env, crowd.Stderr = append(os.Environ(), crowdVariable+"="+server.URL+"/api/v1/live/g/m/stream "+token), os.Stderr
		out, err := crowd.StdoutPipe()
		check(b, err)
		check(b, crowd.Start())
		reports := bufio.NewScanner(out)
		reports.Scan() // all have joined

		var (
			lag  time.Duration
			peak uint64
		)
		for second := range crowdSeconds {
			// Out of step with the hub's polls, as real arrivals are.
			next, released := time.After(time.Second-time.Second/4/crowdSeconds), time.Now()
			if clock.Advance(time.Second); !reports.Scan() {
				b.Fatalf("window %d did not reach everyone", second)
			}
			lag, peak = max(lag, time.Since(released)), max(peak, memoryHeld())
			<-next
		}
		disperse()
		_ = crowd.Wait() // it was killed

		each := float64(peak-before) / crowdSize / 1000
		b.ReportMetric(each, "KB/spectator")
		b.ReportMetric(float64(lag.Milliseconds()), "lag-ms")
		b.ReportMetric(float64(desk.Number(`SELECT avg(length(packed) * 4 / 3)::bigint FROM live_segments`))/1000, "KB/window")
		if each >= 100 || lag >= time.Second {
			b.Errorf("%.0f KB each and a lag of %v; want under 100 KB, and each window before the next", each, lag)
		}
	}
}

func memoryHeld() uint64 {
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return m.Sys - m.HeapReleased
}

// beCrowd prints a line once all spectators have joined, and another whenever all
// have the whole of the next window. It exits if any misses one.
func beCrowd(orders string) {
	url, token, _ := strings.Cut(orders, " ")
	progress := make(chan int)
	for range crowdSize {
		go func() { log.Fatal(spectate(url, token, progress)) }()
	}
	reached := map[int]int{}
	for windows := range progress {
		if reached[windows]++; reached[windows] == crowdSize {
			fmt.Fprintln(os.Stdout, windows)
		}
	}
}

// spectate reports how many windows it has, from 0.
func spectate(url, token string, progress chan<- int) error {
	request, err := http.NewRequestWithContext(context.Background(), http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	progress <- 0
	for lines, windows := bufio.NewScanner(response.Body), 0; lines.Scan(); {
		if id, found := bytes.CutPrefix(lines.Bytes(), []byte("id: ")); found {
			if string(id) != strconv.Itoa(windows) || !lines.Scan() {
				return fmt.Errorf("window %d is missing", windows)
			}
			windows++
			progress <- windows
		}
	}
	return fmt.Errorf("the stream ended: %s", response.Status)
}
