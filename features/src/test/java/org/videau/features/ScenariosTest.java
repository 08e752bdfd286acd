package org.videau.features;

import io.cucumber.junit.platform.engine.Constants;
import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

@Suite
@IncludeEngines("cucumber")
@SelectPackages("scenarios")
@ConfigurationParameter(key = Constants.GLUE_PROPERTY_NAME, value = "org.videau.features.steps")
@ConfigurationParameter(
        key = Constants.PLUGIN_PROPERTY_NAME,
        value = "html:target/report/scenarios.html, junit:target/report/scenarios.xml")
class ScenariosTest {}
