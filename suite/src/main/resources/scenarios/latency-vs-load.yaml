description: Latency of 10,000 connections as the offered load rises, with Poisson arrivals
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
connections: 10k
arrivals: poisson
phases:
  - name: warm-up
    measure: false
  - name: offered
    sweep:
      rate: [10k, 30k, 60k, 100k, 140k]
