description: 3,000 frames a second of 100 us each, with one second at 20,000, twice what a core can do
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
protocol: framed
work: spin:100us
connections: 1k
phases:
  - name: burst
    rate: 3k
    duration: 6s
    burst-rate: 20k
    burst-at: 1s
    burst-for: 1s
    interval: 250ms
