#include "flat_style.h"

#include "paper.h"
#include "strokes.h"
#include "theme.h"
#include "widgets.h"

#include <QDialog>
#include <QPainter>
#include <QStyleOption>

namespace luofang {
namespace {

bool has(const QStyleOption* option, QStyle::StateFlag flag)
{
    return option->state.testFlag(flag);
}

QColor accentFor(const QStyleOption* option)
{
    return has(option, QStyle::State_Enabled) ? currentTheme().control : currentTheme().line;
}

QColor borderFor(const QStyleOption* option)
{
    const Theme& theme = currentTheme();
    if (has(option, QStyle::State_HasFocus))
        return theme.control;
    return has(option, QStyle::State_MouseOver) ? mixed(theme.line, theme.text, 0.3) : theme.line;
}

bool isPrimary(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           has(option, QStyle::State_Enabled);
}

bool isFlat(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::Flat);
}

void drawField(const QStyleOption* option, QPainter& painter, const QColor& fill)
{
    drawPanel(painter, option->rect, fill, borderFor(option), 6,
              has(option, QStyle::State_HasFocus) ? 2 : 1);
}

void drawButton(const QStyleOption* option, QPainter& painter)
{
    const Theme& theme = currentTheme();
    QColor fill = isPrimary(option) ? theme.accent : mixed(theme.panel, theme.window, 0.5);
    if (has(option, QStyle::State_On))
        fill = mixed(fill, theme.control, 0.22);
    if (has(option, QStyle::State_Sunken))
        fill = mixed(fill, theme.window, 0.3);
    else if (has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled))
        fill = mixed(fill, theme.text, 0.08);

    if (isFlat(option) &&
        !option->state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver))
        return;
    if (!isPrimary(option)) {
        drawField(option, painter, fill);
        return;
    }
    drawPanel(painter, option->rect, fill, fill, 6);
    if (theme.isPainterly())
        painter.fillRect(option->rect, speckles(withAlpha(theme.window, 0.22)));
    if (has(option, QStyle::State_HasFocus))
        drawPanel(painter, option->rect.adjusted(3, 3, -3, -3), Qt::transparent,
                  withAlpha(theme.onAccent, 0.8), 4);
}

void drawStroke(QPainter& painter, const QColor& color, const QPolygonF& points)
{
    painter.setPen(QPen(color, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
}

void drawChevron(QPainter& painter, const QRectF& area, bool up, bool enabled)
{
    const Theme& theme = currentTheme();
    const QPointF c = area.center();
    const double rise = up ? -1.8 : 1.8;
    drawStroke(painter, enabled ? theme.muted : theme.line,
               {c + QPointF(-3.5, -rise), c + QPointF(0, rise), c + QPointF(3.5, -rise)});
}

void drawTick(const QStyleOption* option, QPainter& painter, bool round)
{
    const Theme& theme = currentTheme();
    const QRectF box = option->rect;
    const bool on = has(option, QStyle::State_On);
    const QColor rim = has(option, QStyle::State_HasFocus) ? theme.text
                       : on                                ? accentFor(option)
                                                           : mixed(theme.line, theme.text, 0.25);
    painter.setPen(QPen(rim, 1.2));
    painter.setBrush(on ? accentFor(option) : theme.panel);
    const double radius = round ? box.width() / 2 : 1.5;
    painter.drawRoundedRect(box.adjusted(0.7, 0.7, -0.7, -0.7), radius, radius);
    const QPointF c = box.center();
    if (on && round) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.onAccent);
        painter.drawEllipse(c, 3, 3);
    } else if (on) {
        drawStroke(painter, theme.onAccent,
                   {c + QPointF(-3.6, 0.2), c + QPointF(-1, 2.8), c + QPointF(3.8, -2.8)});
    }
}

void drawSlider(const QStyleOption* option, QPainter& painter, const QRectF& handle)
{
    const Theme& theme = currentTheme();
    const QPointF knob(handle.center().x(), QRectF(option->rect).center().y());
    const double girth = theme.isPainterly() ? 2 : 4;
    const QRectF track(option->rect.left() + 4, knob.y() - girth / 2, option->rect.width() - 8,
                       girth);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme.line, theme.window, 0.25));
    painter.drawRoundedRect(track, 2, 2);
    painter.setBrush(accentFor(option));
    painter.drawRoundedRect(QRectF(track.topLeft(), QPointF(knob.x(), track.bottom())), 2, 2);
    if (has(option, QStyle::State_HasFocus))
        painter.setPen(QPen(theme.text, 2));
    const double corner = theme.isPainterly() ? 2 : 6.5;
    painter.drawRoundedRect(QRectF(knob - QPointF(6.5, 6.5), QSizeF(13, 13)), corner, corner);
}

void drawTab(const QStyleOption* option, QPainter& painter)
{
    const Theme& theme = currentTheme();
    const QRect& r = option->rect;
    if (has(option, QStyle::State_HasFocus) && has(option, QStyle::State_Selected))
        painter.fillRect(r, withAlpha(theme.control, 0.16));
    else if (has(option, QStyle::State_MouseOver))
        painter.fillRect(r, withAlpha(theme.text, 0.05));
    if (has(option, QStyle::State_Selected))
        drawUnderline(painter, {r.left() + 6, r.bottom() - 4, r.width() - 12, 5}, theme.accent);
}

void drawRule(QPainter& painter, const QRect& area, const QColor& fill)
{
    painter.fillRect(area, fill);
    painter.fillRect(area.left(), area.bottom(), area.width(), 1,
                     mixed(currentTheme().line, fill, 0.5));
}

void drawProgress(const QStyleOptionProgressBar& bar, QPainter& painter)
{
    const Theme& theme = currentTheme();
    QRectF done = bar.rect;
    done.setWidth(done.width() * (bar.progress - bar.minimum) /
                  std::max(1, bar.maximum - bar.minimum));
    const QColor fill = bar.textVisible ? mixed(theme.panel, theme.control, 0.45) : theme.control;
    if (done.width() > 2)
        drawPanel(painter, done, fill, fill, 3);
}

/// Smooth edges for as long as it lives, and the painter as it was afterwards.
struct Smooth {
    explicit Smooth(QPainter* p) : painter(*p)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~Smooth() { painter.restore(); }
    Q_DISABLE_COPY_MOVE(Smooth)

    QPainter& painter;
};

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QDialog*>(widget) != nullptr)
        widget->setAttribute(Qt::WA_StyledBackground);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    const Theme& theme = currentTheme();
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const QRect& r = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: drawButton(option, Smooth(painter).painter); break;
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0)
            drawField(option, Smooth(painter).painter, theme.panel);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: drawTick(option, Smooth(painter).painter, false); break;
    case PE_IndicatorRadioButton: drawTick(option, Smooth(painter).painter, true); break;
    case PE_FrameGroupBox: drawPanel(*painter, r, Qt::transparent, theme.line, 8); break;
    case PE_Frame: drawPanel(*painter, r, Qt::transparent, borderFor(option), 0); break;
    case PE_PanelMenu: drawPanel(*painter, r, theme.panel, theme.line, 0); break;
    case PE_FrameTabWidget:
        painter->fillRect(r.left(), r.top() + 1, r.width(), 1, theme.line);
        break;
    case PE_FrameTabBarBase:
        painter->fillRect(r.left(), r.bottom(), r.width(), 1, theme.line);
        break;
    case PE_FrameFocusRect:
        // Buttons show the focus on their own border.
        if (has(option, State_KeyboardFocusChange) && (!widget || !widget->inherits("QPushButton")))
            drawPanel(*painter, r, Qt::transparent, withAlpha(theme.control, 0.7), 3);
        break;
    case PE_Widget:
        if (widget != nullptr && widget->isWindow())
            painter->fillRect(r, paperBrush(theme.window));
        break;
    case PE_FrameMenu:
    case PE_FrameStatusBarItem: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const Theme& theme = currentTheme();
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_PushButtonLabel && isPrimary(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, theme.onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_PushButtonBevel && isFlat(option)) {
        drawButton(option, Smooth(painter).painter);
    } else if (element == CE_TabBarTabShape) {
        drawTab(option, *painter);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, paperBrush(theme.window));
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        drawRule(*painter, option->rect, theme.window);
    } else if (element == CE_MenuBarItem && item != nullptr) {
        painter->fillRect(option->rect, paperBrush(theme.window));
        if (has(option, State_Selected))
            painter->fillRect(option->rect, mixed(theme.window, theme.text, 0.12));
        drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette,
                     has(option, State_Enabled), item->text, QPalette::WindowText);
    } else if (element == CE_MenuItem && item != nullptr && item->text.isEmpty()) {
        const QRect& r = option->rect;
        painter->fillRect(r.left() + 8, r.center().y(), r.width() - 16, 1, theme.line);
    } else if (element == CE_ProgressBarGroove) {
        const QColor groove = mixed(theme.line, theme.window, 0.5);
        drawPanel(*painter, option->rect, groove, groove, 3);
    } else if (element == CE_ProgressBarContents && bar != nullptr) {
        drawProgress(*bar, *painter);
    } else if (element == CE_ProgressBarLabel && bar != nullptr) {
        drawItemText(painter, bar->rect, Qt::AlignCenter, bar->palette, true, bar->text,
                     QPalette::WindowText);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const Theme& theme = currentTheme();
    const auto part = [&](SubControl sub) { return subControlRect(control, option, sub, widget); };
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    const bool enabled = has(option, State_Enabled);
    if (control == CC_ComboBox) {
        const Smooth smooth(painter);
        drawField(option, *painter, theme.panel);
        drawChevron(*painter, part(SC_ComboBoxArrow), false, enabled);
    } else if (control == CC_SpinBox && spin != nullptr) {
        const Smooth smooth(painter);
        drawField(option, *painter, theme.panel);
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawChevron(*painter, part(SC_SpinBoxUp).translated(-1, 2), true,
                        spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
            drawChevron(*painter, part(SC_SpinBoxDown).translated(-1, -2), false,
                        spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
        }
    } else if (control == CC_Slider && has(option, State_Horizontal)) {
        drawSlider(option, Smooth(painter).painter, part(SC_SliderHandle));
    } else if (control == CC_ScrollBar) {
        const QColor thumb =
            mixed(theme.line, theme.text, has(option, State_MouseOver) ? 0.4 : 0.1);
        drawPanel(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), thumb, thumb, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int em = widget != nullptr ? qRound(widget->font().pointSizeF() * 4 / 3) : 0;
    switch (type) {
    case CT_PushButton:
        return {std::max(plain.width(), size.width() + 24),
                std::max({plain.height(), 30, em * 9 / 4})};
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit: return {plain.width() + 6, std::max({plain.height(), 28, em * 2})};
    case CT_HeaderSection: return plain + QSize(10, 0);
    case CT_TabBarTab: return plain + QSize(6, 4);
    case CT_MenuBarItem: return {plain.width() + 4, 26};
    case CT_MenuItem: return plain + QSize(12, plain.height() > 12 ? 4 : 0);
    default: return plain;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    if (metric == PM_TabBarTabHSpace && widget != nullptr && widget->property(snug).toBool())
        return 2;
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return 16;
    case PM_ScrollBarExtent: return 12;
    case PM_SliderLength:
    case PM_SliderThickness: return 17;
    case PM_MenuVMargin: return 4;
    case PM_MenuPanelWidth: return 1;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_Table_GridLineColor: return static_cast<int>(currentTheme().grid.rgba());
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                              const QWidget* widget) const
{
    const bool alarms = icon == SP_MessageBoxWarning || icon == SP_MessageBoxCritical;
    if (!alarms && icon != SP_MessageBoxQuestion && icon != SP_MessageBoxInformation)
        return QProxyStyle::standardIcon(icon, option, widget);

    const Theme& theme = currentTheme();
    QPixmap seal(128, 128);
    seal.fill(Qt::transparent);
    QPainter painter(&seal);
    const QColor fill = alarms ? theme.warning : theme.accent;
    drawPanel(painter, QRectF(12, 12, 104, 104), fill, fill, 22);
    painter.setPen(theme.window);
    painter.setFont(pixelFont(72, QFont::Bold));
    painter.drawText(seal.rect(), Qt::AlignCenter,
                     alarms ? "!" : (icon == SP_MessageBoxQuestion ? "?" : "i"));
    return seal;
}

} // namespace luofang
