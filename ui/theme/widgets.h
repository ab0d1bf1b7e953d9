#pragma once

// Small helpers that keep every page and dialog alike.

#include <QFrame>
#include <QLabel>
#include <QMessageBox>

#include <functional>

namespace luofang {

/// Runs `setTexts` now and whenever the language changes, for as long as the widget lives.
void whenTranslated(QWidget* widget, std::function<void()> setTexts);

enum class TextRole : std::uint8_t { Body, Muted, Heading, Title };

/// A label that shows its text as it stands, never as markup. Body and muted text wraps.
QLabel* makeLabel(TextRole role = TextRole::Body, QWidget* parent = nullptr);

/// A rounded panel in the theme's colours.
QFrame* makeCard(QWidget* parent = nullptr);

/// Paints such a panel inside `area`. The radius counts only in themes with round corners.
void drawPanel(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border,
               double radius, double borderWidth = 1);

/// Opens a plain-text message over `parent` and returns at once.
void showMessage(QWidget* parent, const QString& text,
                 QMessageBox::Icon icon = QMessageBox::Warning);

/// Asks a plain-text question and returns at once. Cancel is the default.
void askThen(QWidget* parent, const QString& question, const QString& yesButton,
             std::function<void()> onYes);

} // namespace luofang
