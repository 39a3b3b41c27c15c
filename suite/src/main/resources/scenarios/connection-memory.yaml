description: The memory of 100 to 10,000 idle connections
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
phases:
  # With no load before them, so that the slope shows what connections cost and not how far the heap has grown.
  - name: idle
    active: 0
    warmup: 200ms
    duration: 200ms
    sweep:
      connections: [100, 2.5k, 5k, 10k]
