package example.tolls;

import dev.stoa.api.contract.ClassPathPlugins;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.mode.GameMode;
import org.junit.jupiter.api.Test;

class ContractTest {
    @Test
    void theModeKeepsItsPromisesWithTheExtension() {
        GameMode mode = ClassPathPlugins.mode("rpg");
        ModeContract.check(mode, ClassPathPlugins.content(mode));
    }
}
