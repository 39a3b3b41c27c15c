description: The highest rate of plain echoes over 10,000 connections with p99 under 10 ms
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
connections: 10k
phases:
  - name: capacity
    p99: 10ms
