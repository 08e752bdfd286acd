package org.videau.app.platform.ui;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteConfiguration;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.server.menu.MenuEntry;
import com.vaadin.flow.server.startup.ApplicationRouteRegistry;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.type.filter.AnnotationTypeFilter;
import org.springframework.util.ClassUtils;
import org.springframework.util.function.SingletonSupplier;

/** Gives Vaadin its routes, from the classes whose name ends in "View". */
@SpringComponent
public class Views implements VaadinServiceInitListener {
    private final transient Supplier<List<Class<? extends Component>>> all;

    Views(ApplicationContext application) {
        this.all = SingletonSupplier.of(() -> scan(application));
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        RouteConfiguration routes = RouteConfiguration.forRegistry(
                ApplicationRouteRegistry.getInstance(event.getSource().getContext()));
        routes.update(() -> all.get().stream()
                .filter(view -> !routes.isRouteRegistered(view))
                .forEach(routes::setAnnotatedRoute));
    }

    /** Vaadin only gives its menu inside a request of its own. */
    public List<MenuEntry> visitorsMenu() {
        return all.get().stream()
                .filter(view ->
                        view.isAnnotationPresent(Menu.class) && view.isAnnotationPresent(AnonymousAllowed.class))
                .map(view -> {
                    Menu menu = view.getAnnotation(Menu.class);
                    return new MenuEntry(
                            view.getAnnotation(Route.class).value(), menu.title(), menu.order(), menu.icon(), view);
                })
                .sorted(comparing(MenuEntry::order))
                .toList();
    }

    private static List<Class<? extends Component>> scan(ApplicationContext application) {
        ClassPathScanningCandidateComponentProvider scanner = new ClassPathScanningCandidateComponentProvider(false);
        scanner.setResourceLoader(application);
        scanner.setResourcePattern("**/ui/*View.class");
        scanner.addIncludeFilter(new AnnotationTypeFilter(Route.class));
        return scanner.findCandidateComponents("org.videau.app").stream()
                .<Class<? extends Component>>map(found -> ClassUtils.resolveClassName(
                                requireNonNull(found.getBeanClassName()), application.getClassLoader())
                        .asSubclass(Component.class))
                .toList();
    }
}
