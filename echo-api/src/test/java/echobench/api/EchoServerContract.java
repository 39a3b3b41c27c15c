package echobench.api;

/**
 * What every echo server must do, checked on real sockets. A server's test is a subclass whose constructor takes no
 * argument and passes the provider. What the server lacks, or the host cannot run, is skipped with the reason.
 */
public abstract class EchoServerContract
        implements EchoContract,
                FramingContract,
                SplittingContract,
                WorkContract,
                PressureContract,
                IdleContract,
                ListeningContract,
                ThreadingContract,
                LifecycleContract {
    private final EchoServerProvider provider;

    protected EchoServerContract(EchoServerProvider provider) {
        this.provider = provider;
    }

    @Override
    public final EchoServerProvider provider() {
        return provider;
    }
}
