description: 10,000 messages a second over 100 to 10,000 connections
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
phases:
  - name: warm-up
    measure: false
    connections: 100
  # In rising order: a process does not give back the memory of connections that it no longer has.
  - name: steady
    rate: 10k
    sweep:
      connections: [100, 1k, 10k]
