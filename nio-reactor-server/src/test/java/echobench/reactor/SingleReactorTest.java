package echobench.reactor;

import echobench.api.EchoServerContract;

class SingleReactorTest extends EchoServerContract {
    SingleReactorTest() {
        super(new SingleReactorProvider());
    }
}
