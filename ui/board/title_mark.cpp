#include "title_mark.h"

#include "ui/kit/seal.h"
#include "ui/kit/seal_words.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QPainter>

namespace luofang {

TitleMark::TitleMark(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    whenTranslated(this, [this] {
        setAccessibleName(name());
        update();
    });
}

QString TitleMark::name()
{
    return tr("Luofang");
}

QString TitleMark::motto()
{
    return tr("Falling blocks, with a coach");
}

QSize TitleMark::sizeHint() const
{
    const int em = fontInfo().pixelSize();
    return {em * 26, em * 6};
}

void TitleMark::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const double h = height();
    QPainter painter(this);
    Seal{seal_words::title}.draw(painter, {h * 0.3, h / 2}, h - 2);
    const double left = h * 0.78;
    painter.setFont(pixelFont(h * 0.56));
    painter.setPen(theme.text);
    painter.drawText(QPointF(left, h * 0.54), name());
    painter.setFont(font());
    painter.setPen(theme.muted);
    painter.drawText(QPointF(left + h * 0.04, h * 0.93), motto());
}

} // namespace luofang
