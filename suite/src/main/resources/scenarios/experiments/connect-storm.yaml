description: Steady echoes beside 5,000 new connections a second, with and without a boss
servers: [reactor-multi, netty-epoll]
trace-connections: true
connections: 100
sweep:
  bosses: [0, 1]
phases:
  - name: storm
    rate: 5k
    storm: 5k
