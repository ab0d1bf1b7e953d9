#include "result_sheet.h"

#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>

namespace luofang {
namespace {

/// As high as it may be, and lower where the rest of the result needs the room.
class ScrollRoom : public QWidget {
public:
    [[nodiscard]] QSize sizeHint() const override { return {0, maximumHeight()}; }
};

} // namespace

ResultSheet::ResultSheet(QWidget* parent)
    : QWidget(parent), m_room(new ScrollRoom), m_placeText(makeLabel(TextRole::Note)),
      m_prompt(makeLabel(TextRole::Muted)), m_name(new QLineEdit)
{
    constexpr int longestName = 24;
    hide();
    m_room->setObjectName("scroll");
    m_room->setMaximumHeight(0);
    m_prompt->setWordWrap(false);
    m_prompt->setBuddy(m_name);
    m_name->setObjectName("name");
    m_name->setMaxLength(longestName);
    // A name that is selected as a whole must not give way to a space.
    m_name->setValidator(new QRegularExpressionValidator(QRegularExpression("(\\S.*)?"), this));
    m_name->installEventFilter(this);

    auto* row = new QHBoxLayout;
    row->addWidget(m_placeText, 7);
    row->addWidget(m_prompt);
    row->addWidget(m_name, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_room);
    column->addLayout(row);

    connect(m_name, &QLineEdit::textEdited, this, [this] {
        m_scroll.name = name();
        repaintScroll();
    });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->isModified()) {
            m_name->setModified(false);
            emit named(name());
        }
    });
    whenTranslated(this, [this] { retranslate(); });
}

void ResultSheet::unroll(Scroll scroll)
{
    m_scroll = std::move(scroll);
    m_name->setText(m_scroll.name);
    repaintScroll();
    m_unrolling.start(Millis{750});
}

void ResultSheet::reword(const QString& caption, const QString& result)
{
    m_scroll.caption = caption;
    m_scroll.result = result;
    m_room->setAccessibleName(caption + ' ' + result);
    repaintScroll();
}

void ResultSheet::showPlace(int place)
{
    m_place = place;
    retranslate();
}

void ResultSheet::retranslate()
{
    m_placeText->setText(m_place == 0   ? QString()
                         : m_place == 1 ? tr("A new personal best!")
                                        : tr("Number %1 in the high scores").arg(m_place));
    m_prompt->setText(tr("Your name (Tab)"));
    m_name->setAccessibleName(tr("Your name"));
}

QString ResultSheet::name() const
{
    return m_name->text().simplified();
}

QImage ResultSheet::picture() const
{
    constexpr int width = 2400;
    constexpr int border = 60;
    const QRectF area(border, border, width - 2 * border,
                      qRound((width - 2 * border) / Scroll::aspect));
    QImage whole(width, qRound(area.bottom()) + border, QImage::Format_RGB32);
    whole.fill(currentTheme().panel);
    QPainter painter(&whole);
    drawUnrolled(painter, area, m_scroll.picture(paperOfScroll(area).size().toSize()));
    return whole;
}

void ResultSheet::repaintScroll()
{
    m_picture = {};
    update();
}

void ResultSheet::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF area = m_room->geometry();
    const QSize pixels = (paperOfScroll(area).size() * devicePixelRatio()).toSize();
    if (pixels.isEmpty())
        return;
    if (m_picture.size() != pixels)
        m_picture = m_scroll.picture(pixels);
    QPainter painter(this);
    drawUnrolled(painter, area, m_picture, easedOut(m_unrolling.progress()));
}

void ResultSheet::resizeEvent(QResizeEvent* /*event*/)
{
    // In a low window the buttons come first.
    const int high = window()->height();
    const int most = std::clamp(high - 330, high * 43 / 100, high * 54 / 100);
    m_room->setMaximumHeight(std::min(qRound(width() / Scroll::aspect), most));
    m_room->updateGeometry();
    m_placeText->setFont(scaledFont(font(), high < 560 ? 1 : 1.35));
}

void ResultSheet::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        repaintScroll();
    QWidget::changeEvent(event);
}

bool ResultSheet::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr ||
        (!isEnter(*key) && key->key() != Qt::Key_Down && key->key() != Qt::Key_Escape))
        return false;
    emit fieldLeft();
    return true;
}

} // namespace luofang
