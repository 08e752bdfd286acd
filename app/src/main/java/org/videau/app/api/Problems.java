package org.videau.app.api;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import jakarta.servlet.http.HttpServletRequest;
import java.sql.SQLException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import org.videau.app.platform.sheet.BadRowException;
import org.videau.app.platform.sheet.UnansweredException;
import org.videau.app.platform.text.LocalizedText;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.RequestLanguage;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.terms.UnusedTermException;

/** Every error as an RFC 9457 problem document: in French if the request asks for it, and otherwise in English. */
@RestControllerAdvice
class Problems extends ResponseEntityExceptionHandler {
    private static final int MOST_QUESTIONS = 100;

    @ExceptionHandler
    ProblemDetail problem(ProblemException problem, WebRequest request) {
        HttpStatus status = switch (problem.kind()) {
            case INVALID -> HttpStatus.UNPROCESSABLE_ENTITY;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case CONFLICT -> HttpStatus.CONFLICT;
            case TOO_LARGE -> HttpStatus.PAYLOAD_TOO_LARGE;
            case TOO_MANY -> HttpStatus.TOO_MANY_REQUESTS;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
        };
        Locale language = language(request);
        ProblemDetail detail =
                ProblemDetail.forStatusAndDetail(status, problem.reason().in(language));
        if (problem instanceof UnansweredException doubts) {
            detail.setProperty(
                    "questions",
                    doubts.questions().stream()
                            .limit(MOST_QUESTIONS)
                            .map(question -> SheetRequests.QuestionJson.of(question, language))
                            .toList());
        } else if (!BadRowException.choicesOf(problem).isEmpty()) {
            detail.setProperty("choices", SheetRequests.ChoiceJson.of(BadRowException.choicesOf(problem), language));
        }
        return detail;
    }

    @ExceptionHandler
    ProblemDetail refusal(RefusedException refusal, WebRequest request) {
        return ProblemDetail.forStatusAndDetail(
                refusal instanceof UnusedTermException ? HttpStatus.BAD_REQUEST : HttpStatus.UNPROCESSABLE_ENTITY,
                refusal.reason().in(language(request)));
    }

    @ExceptionHandler(SQLException.class)
    ProblemDetail databaseDown(WebRequest request) {
        return problem(ProblemException.unavailable("problem.unreadable"), request);
    }

    @ExceptionHandler(AuthenticationException.class)
    ResponseEntity<ProblemDetail> noToken(WebRequest request) {
        return ResponseEntity.status(HttpStatus.UNAUTHORIZED)
                .header(HttpHeaders.WWW_AUTHENTICATE, "Bearer")
                .body(ProblemDetail.forStatusAndDetail(
                        HttpStatus.UNAUTHORIZED, LocalizedText.of("api.noToken").in(language(request))));
    }

    @Override
    protected ResponseEntity<Object> handleHttpMessageNotReadable(
            HttpMessageNotReadableException unreadable,
            HttpHeaders headers,
            HttpStatusCode status,
            WebRequest request) {
        if (unreadable.getMostSpecificCause() instanceof ProblemException tooLarge) {
            return ResponseEntity.of(problem(tooLarge, request)).build();
        }
        LocalizedText reason = LocalizedText.of("api.notJson");
        if (unreadable.getCause() instanceof JsonMappingException cause
                && !cause.getPath().isEmpty()) {
            reason = LocalizedText.of(
                    cause instanceof UnrecognizedPropertyException ? "api.unknownField" : "api.badField",
                    String.valueOf(cause.getPath().get(0).getFieldName()));
        }
        return ResponseEntity.badRequest().body(ProblemDetail.forStatusAndDetail(status, reason.in(language(request))));
    }

    /** Spring words its own errors in English only. */
    @Override
    protected @Nullable ResponseEntity<Object> handleExceptionInternal(
            Exception error, @Nullable Object body, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        HttpServletRequest sent = ((ServletWebRequest) request).getRequest();
        LocalizedText reason = switch (status.value()) {
            case 404 -> LocalizedText.of("api.noRoute", sent.getRequestURI());
            case 405 -> LocalizedText.of("api.badMethod", sent.getMethod());
            case 406, 415 -> LocalizedText.of("api.badType");
            default ->
                error instanceof TypeMismatchException mismatch
                        ? LocalizedText.of("api.badField", String.valueOf(mismatch.getPropertyName()))
                        : LocalizedText.of("api.failed");
        };
        return super.handleExceptionInternal(
                error,
                ProblemDetail.forStatusAndDetail(status, reason.in(language(request))),
                headers,
                status,
                request);
    }

    @ExceptionHandler(RequestRejectedException.class)
    ProblemDetail badAddress(WebRequest request) {
        return ProblemDetail.forStatusAndDetail(
                HttpStatus.BAD_REQUEST, LocalizedText.of("api.badAddress").in(language(request)));
    }

    private static Locale language(WebRequest request) {
        return RequestLanguage.of(((ServletWebRequest) request).getRequest());
    }
}
