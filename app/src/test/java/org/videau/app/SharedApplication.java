package org.videau.app;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.annotation.Import;
import org.springframework.test.context.ContextConfiguration;
import org.videau.app.platform.network.TestNetwork;

/** The real services on one database, started once for all the tests that ask. */
@Retention(RetentionPolicy.RUNTIME)
@SpringBootTest(properties = {"videau.backup.automatic=false", "videau.mail.every=1d"})
@ContextConfiguration(initializers = TestDatabase.class)
@Import({Club.class, TestClock.class, TestSeeds.class, Weekend.class, Leagues.class, Script.class, TestNetwork.class})
@ExtendWith(TestSeeds.Reset.class)
@interface SharedApplication {}
