package api

import (
	"cmp"
	"context"
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

// assetRoutes are those that give analyzers a game's files, and have them look again.
func (s *server) assetRoutes() []route {
	return []route{
		{"GET /assets", administrators, s.answer(http.StatusOK, paged(s.listAssets))},
		{"POST /assets", administrators, s.lengthy(s.handle(s.uploadAsset))},
		{"GET /assets/:id", administrators, s.answer(http.StatusOK, s.getAsset)},
		{"GET /assets/:id/file", administrators, s.lengthy(s.handle(s.downloadAsset))},
		{"PUT /assets/:id/current", administrators, s.answer(http.StatusOK, s.changeAsset(assets.Index.Restore))},
		{"DELETE /assets/:id/current", administrators, s.answer(http.StatusOK, s.changeAsset(assets.Index.Withdraw))},

		{"GET /reanalyses", administrators, s.answer(http.StatusOK, paged(s.listReanalyses))},
		{"POST /reanalyses", administrators, s.lengthy(s.handle(s.reanalyse))},
		{"GET /reanalyses/:id", administrators, s.answer(http.StatusOK, s.getReanalysis)},
		{"DELETE /reanalyses/:id", administrators, s.lengthy(s.answer(http.StatusOK, s.cancelReanalysis))},
	}
}

// serial is the id in the path. What is no number is 0, which nothing has.
func serial(c *gin.Context) int64 {
	id, _ := strconv.ParseInt(param(c, "id"), 10, 64)
	return id
}

func assetAsked(c *gin.Context) assets.Asset {
	return assets.Asset{Kind: assets.Kind(c.Query("kind")), Game: c.Query("game"), Name: c.Query("name")}
}

func (s *server) listAssets(c *gin.Context, _ cases.Period, paging cases.Paging) (page cases.Page[assets.Asset], err error) {
	like := assetAsked(c)
	if like.Current, err = readSwitch(c, "current"); err != nil {
		return page, err
	}
	return s.assets.List(c.Request.Context(), like, paging)
}

func (s *server) getAsset(c *gin.Context) (any, error) {
	return s.assets.Get(c.Request.Context(), serial(c))
}

func (s *server) changeAsset(change func(_ assets.Index, _ context.Context, id, account int64) (assets.Asset, error)) func(*gin.Context) (any, error) {
	return func(c *gin.Context) (any, error) {
		return change(s.assets, c.Request.Context(), serial(c), caller(c).ID)
	}
}

// uploadAsset stores the bytes even of a version that the index has, so that sending
// them again mends a store that lost them.
func (s *server) uploadAsset(c *gin.Context) error {
	ctx := c.Request.Context()
	if err := checkLength(c.Request, assets.MaxSize); err != nil {
		return err
	}
	store, err := s.openFiles(ctx, broker.AssetBucket)
	if err != nil {
		return err
	}
	file, name, err := spoolUpload(c.Request, assets.MaxSize)
	if err != nil {
		return s.spoolProblem(err)
	}
	defer file.Close()

	asset := assetAsked(c)
	asset.File, asset.SHA256, asset.Size = cmp.Or(c.Query("file"), name), file.SHA256(), file.Size()
	if err := asset.Identify(file); err != nil {
		return err
	}
	if limit := asset.Kind.MaxSize(); asset.Size > limit {
		return tooLarge(limit)
	}
	if err := store.Put(ctx, file); err != nil {
		return s.evidenceProblem(err)
	}
	if asset, err = s.assets.Add(ctx, asset, caller(c).ID); err != nil {
		return err
	}
	status := http.StatusOK
	if asset.State == assets.Checking {
		status = http.StatusAccepted
	}
	c.Header("Location", prefix+"/assets/"+strconv.FormatInt(asset.ID, 10))
	c.JSON(status, asset)
	return nil
}

func (s *server) downloadAsset(c *gin.Context) error {
	asset, err := s.assets.Get(c.Request.Context(), serial(c))
	if err != nil {
		return err
	}
	file, err := s.fetchFile(c.Request.Context(), broker.AssetBucket, asset.SHA256)
	if err != nil {
		return err
	}
	defer file.Close()
	attach(c, downloadName(cmp.Or(asset.File, string(asset.Kind)), assets.Endings()...), file)
	return nil
}

func (s *server) listReanalyses(c *gin.Context, _ cases.Period, paging cases.Paging) (cases.Page[cases.Reanalysis], error) {
	return s.Store.Reanalyses(c.Request.Context(), paging)
}

func (s *server) getReanalysis(c *gin.Context) (any, error) {
	return s.Store.Reanalysis(c.Request.Context(), serial(c))
}

func (s *server) cancelReanalysis(c *gin.Context) (any, error) {
	return s.Store.CancelReanalysis(c.Request.Context(), serial(c), caller(c).ID)
}

func (s *server) reanalyse(c *gin.Context) error {
	var selection cases.Selection
	dryRun, err := readSwitch(c, "dry_run")
	if err := cmp.Or(err, readJSON(c, &selection)); err != nil {
		return err
	}
	var reanalysis cases.Reanalysis
	status := http.StatusOK
	if dryRun {
		reanalysis, err = s.Store.PlanReanalysis(c.Request.Context(), selection)
	} else {
		status = http.StatusAccepted
		reanalysis, err = s.Store.Reanalyse(c.Request.Context(), selection, caller(c).ID)
	}
	if err == nil {
		c.JSON(status, reanalysis)
	}
	return err
}
