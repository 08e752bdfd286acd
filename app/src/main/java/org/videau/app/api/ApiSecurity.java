package org.videau.app.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.AuthenticationServiceException;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolderStrategy;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.authentication.AuthenticationEntryPointFailureHandler;
import org.springframework.security.web.authentication.AuthenticationFilter;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.videau.app.account.TokenService;
import org.videau.app.security.Actor;
import org.videau.app.web.SecurityHeaders;

/** Anyone may read. A write needs a bearer token, which is checked before its body is looked at. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnWebApplication
class ApiSecurity {
    private static final String BEARER = "Bearer ";
    private static final RequestMatcher WRITES =
            request -> request.getServletPath().startsWith("/api/")
                    && !Set.of("GET", "HEAD", "OPTIONS").contains(request.getMethod());

    private final TokenService tokens;

    ApiSecurity(TokenService tokens) {
        this.tokens = tokens;
    }

    /** There is no session or cookie to forge: each write carries its own token. */
    @Bean
    @Order(1)
    SecurityFilterChain api(
            HttpSecurity http,
            SecurityContextHolderStrategy contexts,
            @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems)
            throws Exception {
        AuthenticationEntryPoint refuse = (request, response, failure) -> problems.resolveException(
                request, response, null, failure.getCause() instanceof Exception cause ? cause : failure);
        AuthenticationEntryPointFailureHandler onFailure = new AuthenticationEntryPointFailureHandler(refuse);
        onFailure.setRethrowAuthenticationServiceException(false);

        AuthenticationFilter bearer =
                new AuthenticationFilter((AuthenticationManager) this::authenticate, ApiSecurity::presented);
        bearer.setRequestMatcher(WRITES);
        bearer.setSecurityContextHolderStrategy(contexts);
        bearer.setSuccessHandler((request, response, holder) -> {});
        bearer.setFailureHandler(onFailure);

        return http.securityMatcher("/api/**", "/actuator/**")
                .headers(SecurityHeaders::configure)
                .cors(Customizer.withDefaults())
                .csrf(csrf -> csrf.disable())
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .addFilterBefore(bearer, AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> requests.requestMatchers(WRITES)
                        .authenticated()
                        .anyRequest()
                        .permitAll())
                .exceptionHandling(refusals -> refusals.authenticationEntryPoint(refuse))
                .build();
    }

    /** OAuth's own reader is no use here: {@code VIDEAU_API_TOKEN} may hold characters that it refuses. */
    private static @Nullable Authentication presented(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? new PreAuthenticatedAuthenticationToken(
                        request.getRemoteAddr(),
                        header.substring(BEARER.length()).strip())
                : null;
    }

    private Authentication authenticate(Authentication presented) {
        Optional<Actor> holder;
        try {
            holder = tokens.authenticate(String.valueOf(presented.getCredentials()), presented.getName());
        } catch (RuntimeException tooManyOrNoDatabase) {
            throw new AuthenticationServiceException("The token could not be checked", tooManyOrNoDatabase);
        }
        return new PreAuthenticatedAuthenticationToken(
                holder.orElseThrow(() -> new BadCredentialsException("Unknown token")), "", List.of());
    }
}
