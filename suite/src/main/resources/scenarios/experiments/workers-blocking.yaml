description: Frames that block for 1 ms on the loop, with few and many workers
servers: [reactor-multi, netty-epoll]
protocol: framed
work: sleep:1ms
connections: 128
sweep:
  workers: [1, 64]
phases:
  - name: flat-out
