description: 100 to 10,000 connections, idle for their memory, then at 10,000 messages a second
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
phases:
  # Before any load, so that the slope shows what connections cost and not how far the heap has grown.
  - name: idle
    active: 0
    duration: 500ms
    sweep:
      connections: [100, 1k, 5k, 10k]
  - name: warm-up
    measure: false
    connections: 10k
  - name: steady
    rate: 10k
    sweep:
      connections: [10k, 1k, 100]
