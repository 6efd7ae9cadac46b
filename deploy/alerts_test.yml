# For "promtool test rules". Samples are a minute apart. Each case lists every alert that fires, so no other may.
rule_files: [alerts.yml]

tests:
  - name: a restart with a drain, a few faults and a retried credit alarm nobody
    interval: 1m
    input_series:
      - { series: 'up{job="downbeat", instance="a"}', values: 1x4 0 1x20 }
      - { series: 'up{job="downbeat", instance="b"}', values: 1x5 0 1x20 }
      - { series: 'process_start_time_seconds{job="downbeat", instance="a"}', values: 0x5 300x20 }
      - { series: 'downbeat_requests_total{instance="a", outcome="OK"}', values: 0+6000x25 }
      - { series: 'downbeat_requests_total{instance="a", outcome="ERR_GEN"}', values: 0+6x25 }
      - { series: 'downbeat_requests_total{instance="a", outcome="ERR_ATE"}', values: 0+1x25 }
      - { series: 'downbeat_requests_total{instance="a", outcome="ERR_MAINTENANCE"}', values: 0x3 20x20 }
      - { series: 'downbeat_wallet_calls_total{operator="acme", outcome="ok"}', values: 0+600x25 }
      - { series: 'downbeat_wallet_calls_total{operator="acme", outcome="refused"}', values: 0+600x25 }
      - { series: 'downbeat_wallet_calls_total{operator="acme", outcome="unknown"}', values: 0+6x25 }
      - { series: 'downbeat_wallet_stuck{operator="acme"}', values: 0x4 1 1 0x20 }
      - { series: 'downbeat_wallet_oldest_pending_seconds{operator="acme"}', values: 0x4 60 120 0x20 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[20m])', eval_time: 20m, exp_samples: [] }

  - name: the only server is down
    interval: 1m
    input_series:
      - { series: 'up{job="downbeat", instance="a"}', values: 1 0x20 }
    promql_expr_test:
      - expr: &firing count by (alertname, instance, operator) (ALERTS{alertstate="firing"})
        eval_time: 6m
        exp_samples:
          - { labels: '{alertname="DownbeatAllServersDown"}', value: 1 }
          - { labels: '{alertname="DownbeatServerDown", instance="a"}', value: 1 }

  - name: each server has a trouble of its own
    interval: 1m
    input_series:
      - { series: 'up{job="downbeat", instance="a"}', values: 1x20 }
      - { series: 'process_start_time_seconds{job="downbeat", instance="a"}', values: 0+60x20 }
      - { series: 'downbeat_requests_total{instance="a", outcome="ERR_ATE"}', values: 0+60x20 }
      - { series: 'downbeat_requests_total{instance="b", outcome="ERR_GEN"}', values: 0+60x20 }
      - { series: 'downbeat_requests_total{instance="c", outcome="ERR_MAINTENANCE"}', values: 0+60x20 }
      - { series: 'downbeat_request_seconds_bucket{route="POST /wallet/play", le="1"}', values: 0+90x20 }
      - { series: 'downbeat_request_seconds_bucket{route="POST /wallet/play", le="2.5"}', values: 0+100x20 }
      - { series: 'downbeat_request_seconds_bucket{route="POST /wallet/play", le="+Inf"}', values: 0+100x20 }
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - { labels: '{alertname="DownbeatServerRestarting", instance="a"}', value: 1 }
          - { labels: '{alertname="DownbeatTokensRefused"}', value: 1 }
          - { labels: '{alertname="DownbeatRequestsFailing", instance="b"}', value: 1 }
          - { labels: '{alertname="DownbeatServerHasOldBooks", instance="c"}', value: 1 }
          - { labels: '{alertname="DownbeatBetsSlow"}', value: 1 }

  - name: a small operator's wallet fails beside a large one's that works
    interval: 1m
    input_series:
      - { series: 'up{job="downbeat", instance="a"}', values: 1x40 }
      - { series: 'downbeat_wallet_calls_total{operator="large", outcome="ok"}', values: 0+60000x40 }
      - { series: 'downbeat_wallet_calls_total{operator="small", outcome="unknown"}', values: 0+60x40 }
      - { series: 'downbeat_wallet_call_seconds_bucket{operator="large", call="debit", le="1"}', values: 0+30000x40 }
      - { series: 'downbeat_wallet_call_seconds_bucket{operator="large", call="debit", le="+Inf"}', values: 0+30000x40 }
      - { series: 'downbeat_wallet_call_seconds_bucket{operator="small", call="debit", le="1"}', values: 0x40 }
      - { series: 'downbeat_wallet_call_seconds_bucket{operator="small", call="debit", le="5"}', values: 0+30x40 }
      - { series: 'downbeat_wallet_call_seconds_bucket{operator="small", call="debit", le="+Inf"}', values: 0+30x40 }
      - { series: 'downbeat_wallet_stuck{operator="small", instance="a"}', values: 3x40 }
      - { series: 'downbeat_wallet_stuck{operator="small", instance="b"}', values: 3x40 }
      - { series: 'downbeat_wallet_oldest_pending_seconds{operator="small", instance="a"}', values: 0+60x40 }
    promql_expr_test:
      - expr: *firing
        eval_time: 31m
        exp_samples:
          - { labels: '{alertname="DownbeatWalletFailing", operator="small"}', value: 1 }
          - { labels: '{alertname="DownbeatWalletSlow", operator="small"}', value: 1 }
          - { labels: '{alertname="DownbeatWalletTransactionsStuck", operator="small"}', value: 1 }
          - { labels: '{alertname="DownbeatWalletPaymentOverdue", operator="small"}', value: 1 }
    alert_rule_test:
      - alertname: DownbeatWalletTransactionsStuck
        eval_time: 31m
        exp_alerts:
          - exp_labels: { operator: small, severity: warning }
            exp_annotations: { summary: small has 3 stuck transactions. The back office lists them. }
