description: Each frame blocks for 2 ms, as on a database; 200 connections, flat out
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
protocol: framed
work: sleep:2ms
connections: 200
variants:
  inline:
    offload: 0
  offloaded:
    offload: 200
phases:
  - name: flat-out
