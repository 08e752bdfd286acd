package org.videau.app.api;

import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.enums.SecuritySchemeType;
import io.swagger.v3.oas.annotations.info.Info;
import io.swagger.v3.oas.annotations.security.SecurityScheme;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.CorsRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Describes the API, and lets any site call it. */
@Configuration(proxyBeanMethods = false)
@OpenAPIDefinition(
        info = @Info(title = "Videau", version = "1", description = "Errors are RFC 9457 problem documents."))
@SecurityScheme(name = ApiSetup.TOKEN, type = SecuritySchemeType.HTTP, scheme = "bearer")
class ApiSetup implements WebMvcConfigurer {
    static final String TOKEN = "token";

    @Override
    public void addCorsMappings(CorsRegistry registry) {
        registry.addMapping("/api/**").allowedMethods("GET", "POST", "PUT", "DELETE");
    }
}
