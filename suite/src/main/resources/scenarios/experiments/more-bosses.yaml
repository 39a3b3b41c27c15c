description: The same storm with several bosses, on one listening socket and on one each
servers: [reactor-multi, netty-epoll]
trace-connections: true
connections: 100
variants:
  one-socket:
    sweep:
      bosses: [2, 4]
  socket-per-boss:
    bosses: 4
    reuse-port: true
phases:
  - name: storm
    rate: 5k
    storm: 5k
