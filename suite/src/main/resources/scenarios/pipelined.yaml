description: 1,000 connections with 16 frames in flight on each
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
protocol: framed
connections: 1k
phases:
  - name: flat-out
    pipeline: 16
