package test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	compose "github.com/compose-spec/compose-go/v2/cli"
	"github.com/compose-spec/compose-go/v2/types"
	"github.com/spf13/pflag"

	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

// An engine stands in for Docker. It runs the compose file's own commands,
// variables and health checks as plain processes. Each container has a loopback
// address of its own, and each volume a temporary folder.
type engine struct {
	t *testing.T
	// dir holds a copy of the compose file and its scripts.
	dir, volumes, natsConfig string
	subnet                   string
	project                  *types.Project
	containers               map[string][]*process
	postgres                 *embedded.Postgres
	// meanwhile, if set, is called before each docker command.
	meanwhile func()
}

// dockerCommand hands its arguments to the engine, and runs what that answers.
const dockerCommand = `#!/usr/bin/env bash
(IFS=$'\t' && echo "$*") >&3
read -r answer <&4
eval "$answer"
`

var (
	// The ports move to where no server of the machine's is likely to have them all.
	containerPort = regexp.MustCompile(`\b(4222|8222|8080|9090)\b`)
	hosts         = []string{"nats", "reviewapi", "tools", "analyzer"}
)

func newEngine(t *testing.T) *engine {
	need(t, "bash", "wget", "nats", "pg_dump", "pg_restore", "pg_isready", "psql")
	e := &engine{
		t: t, dir: t.TempDir(), volumes: t.TempDir(), containers: map[string][]*process{},
		subnet: fmt.Sprintf("127.%d.%d.", 2+rand.N(250), rand.N(250)),
	}
	check(os.CopyFS(filepath.Join(e.dir, "deploy"), os.DirFS("../deploy")))
	check(os.WriteFile(filepath.Join(e.dir, "docker-compose.yml"), must(os.ReadFile("../docker-compose.yml")), 0o600))
	check(os.WriteFile(filepath.Join(e.dir, "docker"), []byte(dockerCommand), 0o700))
	e.natsConfig = writeFile(t, "hindsight.conf", must(exec.Command(natsconf()).Output()))
	natsServer()
	t.Cleanup(e.stopPostgres)
	return e
}

func loadProject(t *testing.T, dir string) (*types.Project, error) {
	return must(compose.NewProjectOptions([]string{filepath.Join(dir, "docker-compose.yml")},
		compose.WithEnvFiles(), compose.WithDotEnv, compose.WithProfiles([]string{"*"}))).LoadProject(t.Context())
}

// shell runs a script that may call docker compose, and returns what it printed.
func (e *engine) shell(script string) (string, error) {
	e.t.Helper()
	requests, theirRequests, err := os.Pipe()
	check(err)
	defer requests.Close()
	theirAnswers, answers, err := os.Pipe()
	check(err)
	defer answers.Close()

	var output transcript
	shell := exec.CommandContext(e.t.Context(), "bash", "-euo", "pipefail", "-c", script)
	shell.Dir, shell.Stdout, shell.Stderr, shell.ExtraFiles = e.dir, &output, &output, []*os.File{theirRequests, theirAnswers}
	shell.Env = append(environment(), "PATH="+e.dir+":"+programs+":"+os.Getenv("PATH"))
	check(shell.Start())
	check(theirRequests.Close())
	check(theirAnswers.Close())
	for lines := bufio.NewScanner(requests); lines.Scan(); {
		if e.meanwhile != nil {
			e.meanwhile()
		}
		fmt.Fprintln(answers, e.docker(strings.Split(lines.Text(), "\t")))
	}
	err = shell.Wait()
	return output.String(), err
}

// sh is shell for a script that must succeed.
func (e *engine) sh(script string) string {
	e.t.Helper()
	output, err := e.shell(script)
	if err != nil {
		e.t.Fatalf("%s\n%v\n%s", script, err, output)
	}
	return output
}

// docker carries out a command, and returns what is left for the shell to run.
func (e *engine) docker(args []string) string {
	flags := pflag.NewFlagSet("docker", pflag.PanicOnError)
	flags.SetInterspersed(false)
	wait, dropVolumes, volume := flags.Bool("wait", false, ""), flags.Bool("volumes", false, ""), flags.String("volume", "", "")
	flags.Bool("rm", false, "")
	flags.BoolP("no-tty", "T", false, "")
	flags.String("user", "", "")
	check(flags.Parse(args[2:]))
	e.project = must(loadProject(e.t, e.dir))

	switch verb, names := args[0]+" "+args[1], flags.Args(); {
	case verb == "compose up" && *wait:
		for name, service := range e.project.Services {
			if slices.Contains(names, name) || len(names) == 0 && len(service.Profiles) == 0 {
				e.up(service)
			}
		}
	case verb == "compose stop":
		e.stop(names...)
	case verb == "compose down" && *dropVolumes:
		e.stop("analyzer", "reviewapi", "nats")
		e.stopPostgres()
		check(os.RemoveAll(e.volumes))
	case verb == "compose exec" && !e.running(names[0]):
		return "echo service " + names[0] + " is not running >&2; exit 1"
	case verb == "compose exec" || verb == "compose run":
		service := e.project.Services[names[0]]
		e.upDependencies(service)
		line := "exec"
		for _, word := range e.command(service, 0, names[1:], *volume) {
			line += " '" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		return line
	default:
		e.t.Fatalf("the engine lacks docker %q", args)
	}
	return "true"
}

func (e *engine) running(name string) bool {
	return len(e.containers[name]) > 0 || name == "postgres" && e.postgres != nil
}

func (e *engine) upDependencies(service types.ServiceConfig) {
	for name := range service.DependsOn {
		e.up(e.project.Services[name])
	}
}

// up returns once each of a service's containers is healthy.
func (e *engine) up(service types.ServiceConfig) {
	if e.running(service.Name) {
		return
	}
	e.upDependencies(service)
	for i := range service.GetScale() {
		if service.Name == "postgres" {
			e.startPostgres(service)
		} else {
			e.containers[service.Name] = append(e.containers[service.Name], start(e.t, e.command(service, i, service.Command, "")...))
		}
		embeddedtest.Until(e.t, service.Name+" to be healthy", func() bool { return e.healthy(service, i) })
	}
}

func (e *engine) healthy(service types.ServiceConfig, replica int) bool {
	probe := e.command(service, replica, service.HealthCheck.Test[1:], "")
	return exec.CommandContext(e.t.Context(), probe[0], probe[1:]...).Run() == nil
}

func (e *engine) stop(names ...string) {
	for _, name := range names {
		for _, container := range e.containers[name] {
			container.stop()
		}
		delete(e.containers, name)
	}
}

// startPostgres does what the stock image's entry point does with its variables.
func (e *engine) startPostgres(service types.ServiceConfig) {
	e.postgres = must(embedded.StartPostgres(e.t.Context(), embedded.PostgresConfig{
		Dir: filepath.Join(e.volumes, service.Volumes[0].Source), Password: *service.Environment["POSTGRES_PASSWORD"], Disposable: true,
	}))
	must(e.postgres.Database(e.t.Context(), *service.Environment["POSTGRES_USER"]))
}

func (e *engine) stopPostgres() {
	if e.postgres != nil {
		e.postgres.Stop()
		e.postgres = nil
	}
}

func (e *engine) host(name string, replica int) string {
	return fmt.Sprint(e.subnet, 1+slices.Index(hosts, name)+replica)
}

// command is a process that has a container's variables and no others. The
// bind mount, if there is one, is FOLDER:TARGET.
func (e *engine) command(service types.ServiceConfig, replica int, args []string, bind string) []string {
	env := []string{must(exec.LookPath("env")), "-i", "PATH=" + programs + ":" + os.Getenv("PATH")}
	if service.Name == "postgres" {
		// In the container, a client is trusted on the server's socket.
		env = append(env, "PGHOST=127.0.0.1", fmt.Sprint("PGPORT=", e.postgres.Port()), "PGPASSWORD="+*service.Environment["POSTGRES_PASSWORD"])
		return append(env, args...)
	}
	self := e.host(service.Name, replica)
	moves := []string{
		"0.0.0.0", self, "127.0.0.1", self, "@nats:", "@" + e.host("nats", 0) + ":",
		"/etc/nats/hindsight.conf", e.natsConfig, "/tmp", e.volumes,
	}
	if e.postgres != nil {
		moves = append(moves, "@postgres:5432", fmt.Sprint("@127.0.0.1:", e.postgres.Port()))
	}
	if folder, target, ok := strings.Cut(bind, ":"); ok {
		moves = append(moves, target, folder)
	}
	for _, volume := range service.Volumes {
		if volume.Source != "" {
			folder := filepath.Join(e.volumes, volume.Source)
			check(os.MkdirAll(folder, 0o700))
			moves = append(moves, volume.Target, folder)
		}
	}
	var words []string
	for name, value := range service.Environment {
		words = append(words, name+"="+*value)
	}
	for _, word := range append(words, args...) {
		env = append(env, strings.NewReplacer(moves...).Replace(containerPort.ReplaceAllString(word, "2$1")))
	}
	return env
}

// published turns the addresses in a script for the host into those of the
// containers that publish them.
func (e *engine) published(script string) string {
	for name, service := range e.project.Services {
		for _, port := range service.Ports {
			script = strings.ReplaceAll(script, port.HostIP+":"+port.Published, fmt.Sprint(e.host(name, 0), ":2", port.Target))
		}
	}
	return script
}
