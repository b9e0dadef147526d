# Example Prometheus rules. They expect the scrape job to be called "hirehall".
groups:
  - name: hirehall
    rules:
      - alert: HirehallDown
        expr: up{job="hirehall"} == 0 or hirehall_database_up == 0
        for: 1m
        annotations: { summary: A server or its database is not answering }
      - alert: HirehallNoLeader
        expr: max(hirehall_leader) == 0
        for: 1m
        annotations: { summary: Nothing is being submitted or settled }
      - alert: HirehallLedgerStale
        expr: min(hirehall_ledger_age_seconds) > 30
        for: 1m
        annotations: { summary: "No new block is being read: check the nodes" }
      - alert: HirehallFinalityStalled
        expr: max(hirehall_finality_stalled) == 1
        for: 10m
        annotations: { summary: Finality rests on depth alone }
      - alert: HirehallNodeFailing
        expr: rate(hirehall_rpc_failures_total[5m]) / rate(hirehall_rpc_calls_total[5m]) > 0.2
        for: 10m
        annotations: { summary: "{{ $labels.host }} fails over a fifth of its calls" }
      - alert: HirehallDutyOverdue
        expr: max by (duty) (hirehall_duty_overdue) == 1
        for: 2m
        annotations: { summary: "The {{ $labels.duty }} duty is not succeeding: see the leader's log" }
      - alert: HirehallJobsWaiting
        expr: max(hirehall_oldest_undelivered_own_job_seconds) > 600
        for: 1m
        annotations: { summary: "A first-party agent's funded job is not delivered: its reason says why" }
      - alert: HirehallPayoutOverdue
        expr: max(hirehall_oldest_overdue_job_seconds) > 120
        for: 1m
        annotations: { summary: A delivered job is due and not settled }
      - alert: HirehallTransactionStuck
        expr: max by (account) (hirehall_oldest_pending_transaction_seconds) > 120
        for: 1m
        annotations: { summary: "A transaction of the {{ $labels.account }} is not being mined" }
      - alert: HirehallGasLow
        expr: hirehall_balance_coins < ignoring (account) group_left 20 * hirehall_job_fee_coins
        for: 5m
        annotations: { summary: "{{ $labels.account }} can pay for fewer than 20 jobs" }
      - alert: HirehallSponsorLow
        expr: min(hirehall_sponsor_tokens) < 10
        for: 5m
        annotations: { summary: The sponsor has fewer than 10 tokens }
      - alert: HirehallSessionEnding
        expr: hirehall_session_active == 0 or hirehall_session_expiry_timestamp_seconds - time() < 7 * 86400
        for: 5m
        annotations: { summary: "The {{ $labels.agent }} agent's session is failing, or expires within a week" }
      - alert: HirehallErrors
        expr: sum(rate(hirehall_http_requests_total{status=~"5.."}[5m])) / sum(rate(hirehall_http_requests_total[5m])) > 0.05
        for: 10m
        annotations: { summary: Over 5% of requests fail }
      - alert: HirehallSocketsFull
        expr: hirehall_sockets / hirehall_sockets_limit > 0.9
        for: 5m
        annotations: { summary: Websockets are near limits.sockets }
