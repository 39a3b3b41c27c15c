description: Work from nothing to 10 ms, on the loop and on a pool; 16 connections, flat out
servers: [reactor-multi, netty-epoll]
protocol: framed
workers: 1
connections: 16
sweep:
  work: [none, "sleep:50us", "sleep:10ms"]
variants:
  inline:
    offload: 0
  offloaded:
    offload: 16
phases:
  - name: flat-out
