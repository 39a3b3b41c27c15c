description: One frame that blocks for 3 s, among steady traffic on 40 connections and 4 workers
servers: [bio, reactor-single, reactor-multi, netty-epoll]
protocol: framed
slow-work: sleep:3s
workers: 4
trace-connections: true
connections: 40
phases:
  - name: steady
    rate: 2k
    duration: 3.6s
    slow-frame-at: 300ms
    per-connection: true
    interval: 100ms
