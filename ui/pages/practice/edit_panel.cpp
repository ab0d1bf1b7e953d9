#include "edit_panel.h"

#include "core/store/settings_store.h"
#include "core/training/sandbox_edits.h"
#include "garbage_panel.h"
#include "queue_field.h"
#include "ui/kit/theme.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>

namespace luofang {
namespace {

constexpr std::array brushes{Cell::Garbage, Cell::I, Cell::J, Cell::L,
                             Cell::O,       Cell::S, Cell::T, Cell::Z};

/// A colour to paint with.
class Swatch : public QAbstractButton {
public:
    explicit Swatch(Cell cell) : m_cell(cell)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setText(QChar(letterOf(cell)));
        setObjectName("brush" + text());
    }

    [[nodiscard]] QSize sizeHint() const override { return {24, 32}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        const QColor color = theme.colorOf(m_cell);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked()) {
            painter.setPen({hasFocus() ? theme.accent : theme.text, 2});
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(rect()).adjusted(4, 4, -4, -4), 3, 3);
        painter.setPen(qGray(color.rgb()) > 125 ? Qt::black : Qt::white);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    Cell m_cell;
};

std::optional<Point> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left: return Point{-1, 0};
    case Qt::Key_Right: return Point{1, 0};
    case Qt::Key_Up: return Point{0, 1};
    case Qt::Key_Down: return Point{0, -1};
    default: return std::nullopt;
    }
}

} // namespace

EditPanel::EditPanel(PracticeStage& stage, QWidget* scope)
    : m_stage(stage), m_swatches(new QButtonGroup(this)), m_help(makeLabel(TextRole::Muted)),
      m_queueLabel(new QLabel), m_queue(new QueueField(stage)), m_holdLabel(new QLabel),
      m_hold(sideControl<QComboBox>("hold")), m_mirror(sideControl("mirror")),
      m_clear(sideControl("clearCells"))
{
    m_hold->addItem(QString());
    for (const PieceType type : allPieceTypes)
        m_hold->addItem(QChar(letterOf(type)));
    m_queueLabel->setBuddy(m_queue);
    m_holdLabel->setBuddy(m_hold);

    QVBoxLayout* layout = sideColumn(this);
    layout->addLayout(makeSwatches());
    layout->addWidget(m_help);
    auto* form = new QFormLayout;
    layout->addLayout(form);
    form->addRow(m_queueLabel, m_queue);
    form->addRow(m_holdLabel, m_hold);
    layout->addWidget(m_queue->remark());
    layout->addLayout(sideRow({m_mirror, m_clear}));
    layout->addWidget(new GarbagePanel(stage));
    addButtonKeys(scope, m_mirror, {QKeySequence("Ctrl+I")});

    connect(m_hold, &QComboBox::activated, this, [this](int index) {
        edit([index](Position& position) {
            position.hold = index > 0 ? std::optional{allPieceTypes[index - 1]} : std::nullopt;
        });
    });
    connect(m_mirror, &QPushButton::clicked, this, [this] { mirror(m_stage.sandbox()); });
    connect(m_clear, &QPushButton::clicked, this, [this] {
        const Board empty = m_stage.sandbox().game().rules().field.emptyBoard();
        edit([&](Position& position) { position.board = empty; });
    });
    connect(&stage.sandbox(), &Sandbox::changed, this, &EditPanel::showPosition);
    stage.installEventFilter(this);
    whenTranslated(this, [this] { retranslate(); });
    showPosition();
}

QLayout* EditPanel::makeSwatches()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (const Cell cell : brushes) {
        auto* swatch = new Swatch(cell);
        m_swatches->addButton(swatch, static_cast<int>(cell));
        row->addWidget(swatch, 1);
    }
    m_swatches->buttons().first()->setChecked(true);
    return row;
}

void EditPanel::retranslate()
{
    m_help->setText(tr("Drag to paint, or use the arrows, Space and a colour's letter. "
                       "The right button erases."));
    m_queueLabel->setText(tr("Queue"));
    m_holdLabel->setText(tr("Hold"));
    m_hold->setItemText(0, tr("Empty"));
    m_mirror->setText(tr("Mirror"));
    m_clear->setText(tr("Erase all"));
    for (QAbstractButton* swatch : m_swatches->buttons())
        swatch->setAccessibleName(tr("Paint with %1").arg(swatch->text()));
}

void EditPanel::setPainting(bool painting)
{
    m_painting = painting;
    m_drag.reset();
    moveCursor(m_cursor);
}

void EditPanel::showPosition()
{
    const Position position = m_stage.sandbox().position();
    m_hold->setCurrentIndex(position.hold ? static_cast<int>(*position.hold) + 1 : 0);
    m_hold->setEnabled(m_stage.sandbox().game().rules().can.hold);
    moveCursor(m_cursor);
}

void EditPanel::edit(const std::function<void(Position&)>& change)
{
    const Position before = m_stage.sandbox().position();
    Position position = before;
    change(position);
    if (position == before)
        return;
    const bool goesOn = m_drag && std::exchange(m_drag->hasPainted, true);
    m_stage.sandbox().edit(position, goesOn ? Sandbox::Edit::SameStep : Sandbox::Edit::NewStep);
}

void EditPanel::moveCursor(Point to)
{
    const FieldSize& field = m_stage.sandbox().game().rules().field;
    m_cursor = {std::clamp(to.x, 0, field.width - 1), std::clamp(to.y, 0, field.height - 1)};
    std::vector<Mark> marks;
    if (m_painting)
        marks.push_back({.cells = {m_cursor}, .color = currentTheme().text});
    m_stage.setMarks(PracticeStage::Layer::Cursor, std::move(marks));
}

void EditPanel::startDrag(Point at, bool erases)
{
    const auto brush = static_cast<Cell>(m_swatches->checkedId());
    const bool isPainted = m_stage.sandbox().game().board().at(at) == brush;
    m_drag = {erases || isPainted ? Cell::Empty : brush, at};
    dragTo(at);
}

/// A fast mouse skips cells, so the whole line from the last one is painted.
void EditPanel::dragTo(Point to)
{
    const Point from = std::exchange(m_drag->last, to);
    const int steps = std::max({1, std::abs(to.x - from.x), std::abs(to.y - from.y)});
    edit([&](Position& position) {
        for (int i = 0; i <= steps; ++i) {
            const double share = static_cast<double>(i) / steps;
            const Point cell =
                from + Point{qRound((to.x - from.x) * share), qRound((to.y - from.y) * share)};
            if (position.board->contains(cell))
                position.board->set(cell, m_drag->cell);
        }
    });
    moveCursor(to);
}

bool EditPanel::takeMouse(const QMouseEvent& event)
{
    const BoardWidget* board = m_stage.view().board();
    const auto cell = board->cellAt(board->mapFrom(&m_stage, event.position()));
    const bool isInside = cell && m_stage.sandbox().game().board().contains(*cell);
    if (event.type() == QEvent::MouseButtonRelease) {
        m_drag.reset();
    } else if (isInside && event.type() != QEvent::MouseMove) {
        m_stage.setFocus();
        startDrag(*cell, event.button() == Qt::RightButton);
    } else if (isInside && m_drag) {
        dragTo(*cell);
    }
    return isInside;
}

bool EditPanel::takeKey(const QKeyEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (const auto direction = directionOf(event.key())) {
        const bool isSideways = m_stage.settings().get().look.sideways;
        moveCursor(m_cursor + (isSideways ? Point{-direction->y, direction->x} : *direction));
        return true;
    }
    const auto letter =
        std::ranges::find(brushes, event.key(), [](Cell c) { return +letterOf(c); });
    if (letter != brushes.end()) {
        m_swatches->button(static_cast<int>(*letter))->setChecked(true);
        return true;
    }
    const bool erases = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    const bool paints = event.key() == Qt::Key_Space || isEnter(event);
    if ((erases || paints) && !event.isAutoRepeat()) {
        startDrag(m_cursor, erases);
        m_drag.reset();
    }
    return erases || paints;
}

bool EditPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_painting)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: return takeMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress: return takeKey(*static_cast<QKeyEvent*>(event));
    default: return false;
    }
}

} // namespace luofang
