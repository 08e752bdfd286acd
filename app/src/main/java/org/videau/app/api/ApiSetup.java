package org.videau.app.api;

import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.enums.SecuritySchemeType;
import io.swagger.v3.oas.annotations.info.Info;
import io.swagger.v3.oas.annotations.security.SecurityScheme;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import java.util.Set;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.CorsRegistry;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.videau.app.account.TokenService;

/** Anyone may read, from any site. A write needs a token, which is checked before its body is looked at. */
@Configuration(proxyBeanMethods = false)
@OpenAPIDefinition(
        info = @Info(title = "Videau", version = "1", description = "Errors are RFC 9457 problem documents."))
@SecurityScheme(name = ApiSetup.TOKEN, type = SecuritySchemeType.HTTP, scheme = "bearer")
class ApiSetup implements WebMvcConfigurer, HandlerInterceptor {
    static final String TOKEN = "token";
    static final String ACTOR = "actor";

    private static final String BEARER = "Bearer ";

    private final TokenService tokens;

    static final class NoTokenException extends RuntimeException {}

    ApiSetup(TokenService tokens) {
        this.tokens = tokens;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/api/**");
    }

    @Override
    public void addCorsMappings(CorsRegistry registry) {
        registry.addMapping("/api/**").allowedMethods("GET", "POST", "PUT");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (!Set.of("GET", "HEAD", "OPTIONS").contains(request.getMethod())) {
            request.setAttribute(
                    ACTOR,
                    Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                            .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                            .flatMap(header -> tokens.authenticate(
                                    header.substring(BEARER.length()).strip(), request.getRemoteAddr()))
                            .orElseThrow(NoTokenException::new));
        }
        return true;
    }
}
