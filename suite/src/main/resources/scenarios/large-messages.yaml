description: Messages of 4 KiB to 1 MiB on 64 connections, flat out
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
connections: 64
phases:
  - name: flat-out
    sweep:
      size: [4KiB, 64KiB, 1MiB]
