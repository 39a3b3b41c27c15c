description: The same slow frame on a business pool, with threads to spare and with none
servers: [reactor-multi, netty-epoll]
protocol: framed
slow-work: sleep:3s
workers: 4
trace-connections: true
connections: 40
variants:
  pool-has-room:
    offload: 4
  pool-full:
    offload: 1
phases:
  - name: steady
    rate: 2k
    duration: 3.6s
    slow-frame-at: 300ms
    per-connection: true
    interval: 100ms
