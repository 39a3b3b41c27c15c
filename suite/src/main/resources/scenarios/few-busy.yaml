description: 1 to 64 connections, each sending as soon as its reply is in
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
phases:
  - name: flat-out
    sweep:
      connections: [1, 8, 64]
