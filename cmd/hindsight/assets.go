package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

func assetsCommand() *cobra.Command {
	var api remote
	cmd := &cobra.Command{
		Use:   "assets",
		Short: "Give every analyzer a game's profile, maps, baseline and modules",
		Example: `  hindsight assets upload skirmish.toml harbour.glb
  hindsight assets list --all`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	api.addFlags(cmd)
	cmd.AddCommand(uploadCommand(&api), listAssetsCommand(&api), downloadCommand(&api),
		chooseCommand(&api, "restore", "Go back to an older version", http.MethodPut, "is current"),
		chooseCommand(&api, "withdraw", "Stop using a version; no other takes its place", http.MethodDelete, "is not in use"))
	return cmd
}

func listAssetsCommand(api *remote) *cobra.Command {
	var (
		game, kind  string
		all, asJSON bool
	)
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the versions in use, or all",
		Example: "  hindsight assets list --game skirmish --kind map --all",
		Args:    cobra.NoArgs,
		RunE: api.run(func(cmd *cobra.Command, _ []string) error {
			list, err := listAssets(cmd.Context(), api, url.Values{"game": {game}, "kind": {kind}, "current": {strconv.FormatBool(!all)}})
			if err == nil && !asJSON {
				return printAssets(cmd.OutOrStdout(), list)
			}
			for _, a := range list {
				err = cmp.Or(err, printJSON(cmd.OutOrStdout(), a))
			}
			return err
		}),
	}
	cmd.Flags().StringVar(&game, "game", "", "only those of this `game`")
	cmd.Flags().StringVar(&kind, "kind", "", "only those of this `kind`: profile, map, baseline or module")
	cli.Choices(cmd, "kind", "profile", "map", "baseline", "module")
	cmd.Flags().BoolVar(&all, "all", false, "also older, withdrawn and refused versions")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON line for each")
	return cmd
}

func listAssets(ctx context.Context, api *remote, query url.Values) (list []assets.Asset, _ error) {
	for {
		page, err := call[cases.Page[assets.Asset]](ctx, api, http.MethodGet, "/assets?"+query.Encode(), nil)
		if list = append(list, page.Items...); err != nil || page.Next == nil {
			return list, err
		}
		query.Set("cursor", *page.Next)
	}
}

func printAssets(w io.Writer, list []assets.Asset) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tGAME\tKIND\tNAME\tVERSION\tUPLOADED\tBY\tSTATE")
	for _, a := range list {
		state := string(a.State)
		if a.Current {
			state = "current"
		} else if a.Reason != "" {
			state += ": " + a.Reason
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%.12s\t%s\t%s\t%s\n", a.ID, cli.Plain(cmp.Or(a.Game, "-")), a.Kind, cli.Plain(cmp.Or(a.Name, "-")),
			a.SHA256, a.UploadedAt.Local().Format(time.DateTime), cli.Plain(a.UploadedBy), cli.Plain(state))
	}
	return table.Flush()
}

func assetPath(id string) (string, error) {
	if _, err := strconv.ParseUint(id, 10, 63); err != nil {
		return "", cli.Usagef("%.40q is not an ID from 'hindsight assets list --all'", id)
	}
	return "/assets/" + id, nil
}

func chooseCommand(api *remote, verb, short, method, outcome string) *cobra.Command {
	return &cobra.Command{
		Use:     verb + " ID",
		Short:   short,
		Example: "  hindsight assets list --all\n  hindsight assets " + verb + " 12",
		Args:    cobra.ExactArgs(1),
		RunE: api.run(func(cmd *cobra.Command, args []string) error {
			path, err := assetPath(args[0])
			if err != nil {
				return err
			}
			a, err := call[assets.Asset](cmd.Context(), api, method, path+"/current", nil)
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "version %.12s of %s %s\n", a.SHA256, cli.Plain(a.Title()), outcome)
			}
			return err
		}),
	}
}

func downloadCommand(api *remote) *cobra.Command {
	return &cobra.Command{
		Use:     "download ID FILE",
		Short:   "Save a version as it was uploaded",
		Example: "  hindsight assets download 12 harbour.glb",
		Args:    cobra.ExactArgs(2),
		RunE: api.run(func(cmd *cobra.Command, args []string) error {
			path, err := assetPath(args[0])
			if err := cmp.Or(err, cli.CheckOutput(args[1])); err != nil {
				return err
			}
			file, err := api.send(cmd.Context(), http.MethodGet, path+"/file", nil)
			if err != nil {
				return err
			}
			defer file.Close()
			return cli.WriteFile(args[1], func(w io.Writer) error {
				_, err := io.Copy(w, file)
				return err
			})
		}),
	}
}
