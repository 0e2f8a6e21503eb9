# Example alerts for Prometheus; docs/monitoring.md says what to do about each.
# After a change: promtool test rules deploy/alerts_test.yml
groups:
  - name: hindsight-pipeline
    rules:
      - alert: HindsightSilent
        expr: absent(hindsight_outbox_pending)
        for: 5m
        labels: {severity: page}
        annotations:
          summary: No review service reports its metrics, so most of these alerts cannot fire.

      - alert: HindsightDependencyDown
        expr: hindsight_dependency_up == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: '{{ $labels.instance }} cannot reach {{ $labels.dependency }}.'

      - alert: HindsightJobOverdue
        expr: max(hindsight_oldest_job_seconds) > 1800
        for: 5m
        labels: {severity: page}
        annotations:
          summary: A replay has waited over 30 minutes for its analysis.

      - alert: HindsightBacklogGrowing
        expr: max(hindsight_jobs_waiting) > 1000 and max(deriv(hindsight_jobs_waiting[15m])) > 0
        for: 30m
        labels: {severity: ticket}
        annotations:
          summary: Replays arrive faster than they are analysed.

      - alert: HindsightJobsPutOff
        expr: sum(increase(hindsight_jobs_put_off_total[5m])) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Jobs keep going back to the queue; the analyzer's log has the cause.

      - alert: HindsightAnalysisSlow
        expr: histogram_quantile(0.9, sum by (le) (rate(hindsight_analysis_duration_seconds_bucket[30m]))) > 30
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: One analysis in ten takes over 30 seconds.

      - alert: HindsightVerdictsStuck
        expr: max(hindsight_outbox_lag_seconds) > 60
        for: 2m
        labels: {severity: page}
        annotations:
          summary: Verdicts are not reaching NATS, so no ban is made or lifted.

      - alert: HindsightWebhookBehind
        expr: max(hindsight_webhook_lag_seconds) > 900
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: A webhook has been owed a verdict for over 15 minutes.

      - alert: HindsightDeletionsStuck
        expr: max(hindsight_deletions_pending) > 0
        for: 6h
        labels: {severity: ticket}
        annotations:
          summary: Erased or expired replays are still in the evidence store.

  - name: hindsight-matches
    interval: 5m
    rules:
      - alert: HindsightRejections
        expr: |
          sum(increase(hindsight_replays_rejected_total[30m])) >= 10
          and
          sum(increase(hindsight_replays_rejected_total[30m]))
            > 0.05 * (sum(increase(hindsight_replays_analysed_total[30m])) or vector(0))
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: More than one replay is rejected for every 20 analysed.

      - alert: HindsightDesyncs
        expr: |
          sum by (game, version) (increase(hindsight_replays_desynced_total[1h])) >= 5
          and
          sum by (game, version) (increase(hindsight_replays_desynced_total[1h]))
            > 0.01 * sum by (game, version) (increase(hindsight_replays_analysed_total[1h]))
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: 'Over 1% of the matches of {{ $labels.game }} {{ $labels.version }} do not resimulate.'

      - record: game_version_detector:hindsight_players_flagged:increase1h
        expr: sum by (game, version, detector) (increase(hindsight_players_flagged_total[1h]))
      - record: game_version_detector:hindsight_players_judged:increase1h
        expr: sum by (game, version, detector) (increase(hindsight_players_judged_total[1h]))

      # What is usual is the week up to six hours ago, over all versions: a new one has no
      # past, and must not set its own standard at once.
      - record: game_detector:hindsight_flag_rate:usual
        expr: |
          sum by (game, detector) (sum_over_time(game_version_detector:hindsight_players_flagged:increase1h[7d] offset 6h))
          /
          sum by (game, detector) (sum_over_time(game_version_detector:hindsight_players_judged:increase1h[7d] offset 6h))

      # The floor of 20 keeps one lobby of cheaters from counting as a trend.
      - alert: HindsightFlagRateJump
        expr: |
          game_version_detector:hindsight_players_flagged:increase1h / game_version_detector:hindsight_players_judged:increase1h
            > on (game, detector) group_left () 3 * game_detector:hindsight_flag_rate:usual
          and game_version_detector:hindsight_players_flagged:increase1h >= 20
        for: 10m
        labels: {severity: page}
        annotations:
          summary: '{{ $labels.detector }} flags players of {{ $labels.game }} {{ $labels.version }} at over three times its usual rate.'
