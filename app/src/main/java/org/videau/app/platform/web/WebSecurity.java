package org.videau.app.platform.web;

import com.vaadin.flow.spring.security.VaadinAwareSecurityContextHolderStrategyConfiguration;
import com.vaadin.flow.spring.security.VaadinSecurityConfigurer;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.security.authentication.LockedException;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.context.SecurityContextHolderFilter;
import org.videau.app.platform.security.AccessControl;

/** Signing in and out. Any URL may be asked for: views say who may open them, and services who may act. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnWebApplication
@EnableWebSecurity
@Import(VaadinAwareSecurityContextHolderStrategyConfiguration.class)
class WebSecurity {

    @Bean
    SecurityFilterChain screens(HttpSecurity http, AccessControl access) throws Exception {
        return http.headers(SecurityHeaders::configure)
                .addFilterAfter(new StaffSessions(access), SecurityContextHolderFilter.class)
                .formLogin(form -> form.loginPage("/login")
                        .failureHandler((request, response, failure) -> response.sendRedirect(request.getContextPath()
                                + (failure instanceof LockedException ? "/login?wait" : "/login?error"))))
                // A mail program has no session. The address holds its own secret.
                .csrf(csrf -> csrf.ignoringRequestMatchers("/mail/unsubscribe/*"))
                .authorizeHttpRequests(requests -> requests.anyRequest().permitAll())
                .with(
                        VaadinSecurityConfigurer.vaadin(),
                        vaadin -> vaadin.loginView("/login", "/").enableAuthorizedRequestsConfiguration(false))
                .build();
    }

    @Bean
    BodyLimit bodyLimit() {
        return new BodyLimit();
    }

    @Bean
    static BeanPostProcessor oneWayPush() {
        return OneWayPush.installer();
    }
}
