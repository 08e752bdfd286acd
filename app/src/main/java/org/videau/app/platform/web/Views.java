package org.videau.app.platform.web;

import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteConfiguration;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.startup.ApplicationRouteRegistry;
import com.vaadin.flow.spring.annotation.SpringComponent;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.type.filter.AnnotationTypeFilter;
import org.springframework.util.ClassUtils;

/** Gives Vaadin its routes, from the classes whose name ends in "View". */
@SpringComponent
class Views implements VaadinServiceInitListener {
    private final transient ApplicationContext application;

    Views(ApplicationContext application) {
        this.application = application;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        ClassPathScanningCandidateComponentProvider scanner = new ClassPathScanningCandidateComponentProvider(false);
        scanner.setResourceLoader(application);
        scanner.setResourcePattern("**/ui/*View.class");
        scanner.addIncludeFilter(new AnnotationTypeFilter(Route.class));
        RouteConfiguration routes = RouteConfiguration.forRegistry(
                ApplicationRouteRegistry.getInstance(event.getSource().getContext()));
        routes.update(() -> scanner.findCandidateComponents("org.videau.app").stream()
                .map(found -> ClassUtils.resolveClassName(
                                requireNonNull(found.getBeanClassName()), application.getClassLoader())
                        .asSubclass(Component.class))
                .filter(view -> !routes.isRouteRegistered(view))
                .forEach(routes::setAnnotatedRoute));
    }
}
