description: 10,000 connections, of which 1,000 carry 20,000 messages a second
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
connections: 10k
active: 1k
phases:
  - name: warm-up
    measure: false
  - name: steady
    rate: 20k
