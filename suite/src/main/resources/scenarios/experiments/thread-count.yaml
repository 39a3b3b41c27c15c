description: OS threads at 100 to 10,000 idle connections
servers: [bio, reactor-multi, netty-epoll]
# A count is exact, so once is enough.
repetitions: 1
phases:
  - name: idle
    active: 0
    warmup: 0
    duration: 200ms
    sweep:
      connections: [100, 1k, 10k]
