#pragma once

// Small helpers that keep every page and dialog alike.

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

namespace luofang {

/// Runs `setTexts` now and whenever the language changes, for as long as the widget lives.
void whenTranslated(QWidget* widget, std::function<void()> setTexts);

/// A note is in the coach's red ink.
enum class TextRole : std::uint8_t { Body, Muted, Note, Heading, Title };

/// A label that shows its text as it stands, never as markup. All but headings wrap.
QLabel* makeLabel(TextRole role = TextRole::Body, QWidget* parent = nullptr);
/// A label in one line, which names `buddy`.
QLabel* makeCaption(QWidget* buddy);
QPushButton* makeButton(const char* objectName);

/// For a page's resize event: in a large window its text grows, as the well does. Returns by what
/// factor, for the page to apply to its own fixed sizes.
double growTextWith(QWidget& page);

/// For a page that rearranges itself as it is resized, once it has its layout: it gets the room
/// that there is, however much its present arrangement asks for.
void takeAnySize(QWidget& page);
/// Lays `ground` out with the column across its middle, a little nearer to the top.
void centreColumn(QWidget& ground, QWidget* column);

/// A sheet of paper with a double rule round it.
QFrame* makeCard(QWidget* parent = nullptr);
void drawSheet(QPainter& painter, const QRect& area);

/// Paints a plain panel inside `area`. The radius counts only in themes with round corners.
void drawPanel(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border,
               double radius, double borderWidth = 1);

/// Return, or the keypad's Enter.
bool isEnter(const QKeyEvent& event);

/// Outside dialogs Qt presses buttons with Space alone. This lets Enter press the one that has the
/// focus, or else `fallback`, and says whether it took the key.
bool pressButtonOnEnter(const QWidget& scope, const QKeyEvent& event,
                        QAbstractButton* fallback = nullptr);

} // namespace luofang
