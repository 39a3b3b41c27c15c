description: The highest rate of frames that block for 2 ms, over 1,000 connections, with p99 under 10 ms
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
protocol: framed
work: sleep:2ms
# Enough threads that the pool is not the limit: 2 ms each at 128,000 frames a second.
offload: 256
connections: 1k
phases:
  - name: capacity
    p99: 10ms
