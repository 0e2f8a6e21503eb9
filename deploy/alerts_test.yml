# A check without exp_alerts holds an alert to silence.
rule_files: [alerts.yml]

tests:
  - name: a service that is no longer scraped
    interval: 1m
    input_series:
      - {series: 'hindsight_outbox_pending', values: 0x10 stale}
    alert_rule_test:
      - {eval_time: 10m, alertname: HindsightSilent}
      - eval_time: 20m
        alertname: HindsightSilent
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "No review service reports its metrics, so most of these alerts cannot fire."}

  - name: a restart of Postgres, and then an outage
    interval: 1m
    input_series:
      - {series: 'hindsight_dependency_up{instance="a", dependency="postgres"}', values: 1 0 1x5 0x10}
    alert_rule_test:
      - {eval_time: 2m, alertname: HindsightDependencyDown}
      - eval_time: 15m
        alertname: HindsightDependencyDown
        exp_alerts:
          - exp_labels: {severity: page, instance: 'a', dependency: 'postgres'}
            exp_annotations: {summary: "a cannot reach postgres."}

  - name: a queue that no analyzer takes from
    interval: 1m
    input_series:
      - {series: 'hindsight_oldest_job_seconds', values: 0+60x60}
      - {series: 'hindsight_jobs_waiting', values: 0+100x60}
    alert_rule_test:
      - {eval_time: 30m, alertname: HindsightJobOverdue}
      - {eval_time: 30m, alertname: HindsightBacklogGrowing}
      - eval_time: 45m
        alertname: HindsightJobOverdue
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "A replay has waited over 30 minutes for its analysis."}
      - eval_time: 45m
        alertname: HindsightBacklogGrowing
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "Replays arrive faster than they are analysed."}

  - name: a large backlog that drains
    interval: 1m
    input_series:
      - {series: 'hindsight_jobs_waiting', values: 50000-100x60}
    alert_rule_test:
      - {eval_time: 45m, alertname: HindsightBacklogGrowing}

  - name: a few jobs put off, and then a steady trickle
    interval: 1m
    input_series:
      - {series: 'hindsight_jobs_put_off_total', values: 0 9x30 10+1x30}
    alert_rule_test:
      - {eval_time: 17m, alertname: HindsightJobsPutOff}
      - eval_time: 60m
        alertname: HindsightJobsPutOff
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "Jobs keep going back to the queue; the analyzer's log has the cause."}

  - name: analyses that turn slow
    interval: 1m
    input_series:
      - {series: 'hindsight_analysis_duration_seconds_bucket{le="30"}', values: 0+10x30 300x60}
      - {series: 'hindsight_analysis_duration_seconds_bucket{le="60"}', values: 0+10x90}
      - {series: 'hindsight_analysis_duration_seconds_bucket{le="+Inf"}', values: 0+10x90}
    alert_rule_test:
      - {eval_time: 30m, alertname: HindsightAnalysisSlow}
      - eval_time: 70m
        alertname: HindsightAnalysisSlow
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "One analysis in ten takes over 30 seconds."}

  - name: deliveries that stop
    interval: 1m
    input_series:
      - {series: 'hindsight_outbox_lag_seconds', values: 1x10 60+60x30}
      - {series: 'hindsight_webhook_lag_seconds', values: 1x10 60+60x30}
    alert_rule_test:
      - {eval_time: 10m, alertname: HindsightVerdictsStuck}
      - {eval_time: 20m, alertname: HindsightWebhookBehind}
      - eval_time: 20m
        alertname: HindsightVerdictsStuck
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "Verdicts are not reaching NATS, so no ban is made or lifted."}
      - eval_time: 40m
        alertname: HindsightWebhookBehind
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "A webhook has been owed a verdict for over 15 minutes."}

  - name: deletions that are done, and then are not
    interval: 5m
    input_series:
      - {series: 'hindsight_deletions_pending', values: 500x12 0x72 3x80}
    alert_rule_test:
      - {eval_time: 6h30m, alertname: HindsightDeletionsStuck}
      - eval_time: 13h30m
        alertname: HindsightDeletionsStuck
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "Erased or expired replays are still in the evidence store."}

  - name: the odd bad file, and then nothing but
    interval: 1m
    input_series:
      - {series: 'hindsight_replays_rejected_total', values: 0+1x60 100+100x60}
      - {series: 'hindsight_replays_analysed_total', values: 0+100x60 stale}
    alert_rule_test:
      - {eval_time: 60m, alertname: HindsightRejections}
      - eval_time: 115m
        alertname: HindsightRejections
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "More than one replay is rejected for every 20 analysed."}

  - name: one version that desyncs
    interval: 1m
    input_series:
      - {series: 'hindsight_replays_analysed_total{game="g", version="1"}', values: 0+1000x60}
      - {series: 'hindsight_replays_desynced_total{game="g", version="1"}', values: 0+1x60}
      - {series: 'hindsight_replays_analysed_total{game="g", version="2"}', values: 0+10x60}
      - {series: 'hindsight_replays_desynced_total{game="g", version="2"}', values: 0+1x60}
    alert_rule_test:
      - eval_time: 60m
        alertname: HindsightDesyncs
        exp_alerts:
          - exp_labels: {severity: ticket, game: 'g', version: '2'}
            exp_annotations: {summary: "Over 1% of the matches of g 2 do not resimulate."}

  - name: a patch after twelve hours, which upsets one detector of three
    # outcomes flags more only since more people play, and aim-lock meets one bad lobby.
    interval: 5m
    input_series:
      - {series: 'hindsight_players_judged_total{game="g", version="1", detector="aim-snap"}', values: 0+1000x144}
      - {series: 'hindsight_players_flagged_total{game="g", version="1", detector="aim-snap"}', values: 0+2x144}
      - {series: 'hindsight_players_judged_total{game="g", version="2", detector="aim-snap"}', values: _x144 0+1000x60}
      - {series: 'hindsight_players_flagged_total{game="g", version="2", detector="aim-snap"}', values: _x144 0+20x60}
      - {series: 'hindsight_players_judged_total{game="g", version="1", detector="outcomes"}', values: 0+1000x144}
      - {series: 'hindsight_players_flagged_total{game="g", version="1", detector="outcomes"}', values: 0+2x144}
      - {series: 'hindsight_players_judged_total{game="g", version="2", detector="outcomes"}', values: _x144 0+9000x60}
      - {series: 'hindsight_players_flagged_total{game="g", version="2", detector="outcomes"}', values: _x144 0+18x60}
      - {series: 'hindsight_players_judged_total{game="g", version="1", detector="aim-lock"}', values: 0+1000x144}
      - {series: 'hindsight_players_flagged_total{game="g", version="1", detector="aim-lock"}', values: 0x144}
      - {series: 'hindsight_players_judged_total{game="g", version="2", detector="aim-lock"}', values: _x144 0+1000x60}
      - {series: 'hindsight_players_flagged_total{game="g", version="2", detector="aim-lock"}', values: _x144 0 10x60}
    alert_rule_test:
      - {eval_time: 11h, alertname: HindsightFlagRateJump}
      - eval_time: 12h30m
        alertname: HindsightFlagRateJump
        exp_alerts:
          - exp_labels: {severity: page, game: 'g', version: '2', detector: 'aim-snap'}
            exp_annotations: {summary: "aim-snap flags players of g 2 at over three times its usual rate."}
      - eval_time: 16h
        alertname: HindsightFlagRateJump
        exp_alerts:
          - exp_labels: {severity: page, game: 'g', version: '2', detector: 'aim-snap'}
            exp_annotations: {summary: "aim-snap flags players of g 2 at over three times its usual rate."}
