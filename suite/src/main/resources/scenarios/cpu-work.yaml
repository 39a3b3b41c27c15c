description: Each frame computes for 50 us; 200 connections, flat out
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
protocol: framed
work: spin:50us
connections: 200
variants:
  inline:
    offload: 0
  offloaded:
    offload: 4
phases:
  - name: flat-out
