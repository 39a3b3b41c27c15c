description: The highest rate of frames that compute for 50 us, over 1,000 connections, with p99 under 10 ms
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
protocol: framed
work: spin:50us
connections: 1k
phases:
  - name: capacity
    p99: 10ms
