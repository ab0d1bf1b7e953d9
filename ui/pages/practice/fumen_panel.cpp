#include "fumen_panel.h"

#include "core/formats/fumen/fumen_games.h"
#include "core/formats/fumen/fumen_quiz.h"
#include "core/formats/presets.h"
#include "ui/kit/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace luofang {
namespace {

/// A page with anything in its garbage row is drawn one row up, with that row below it.
int liftOf(const FumenPage& page)
{
    for (int x = 0; x < FumenField::width; ++x) {
        if (page.field.at({x, FumenField::garbageRow}) != Cell::Empty)
            return 1;
    }
    return 0;
}

int rowsNeededBy(const FumenPage& page)
{
    int rows = page.field.board().stackHeight();
    for (const Point cell : page.piece ? page.piece->cells() : Cells{})
        rows = std::max(rows, cell.y + 1);
    return rows + liftOf(page);
}

/// A game that only stands for a page: its stack, and the hold and the queue of its quiz.
Game stillOf(const FumenPage& page, int rows, const std::optional<Quiz>& quiz)
{
    const bool hasQuiz = quiz.has_value();
    Setup setup = presetSetup("modern", "practice");
    setup.rules.field.height = std::max(setup.rules.field.height, rows);
    setup.rules.topOut.blockOut = false;
    setup.rules.can.ghost = false;
    setup.rules.can.hold = hasQuiz;
    setup.rules.can.previews = hasQuiz ? setup.rules.can.previews : 0;
    setup.mode.queueOnly = true;
    setup.position.queue = quiz ? quiz->pieces() : std::vector{PieceType::I};
    setup.position.hold = quiz ? quiz->heldPiece() : std::nullopt;

    Board board = setup.rules.field.emptyBoard();
    const int lift = liftOf(page);
    for (int y = -lift; y < FumenField::height; ++y) {
        for (int x = 0; x < FumenField::width; ++x)
            board.set({x, y + lift}, page.field.at({x, y}));
    }
    setup.position.board = board;
    return Game(setup);
}

std::vector<Mark> marksOf(const FumenPage& page)
{
    std::vector<Mark> marks;
    const int lift = liftOf(page);
    if (lift > 0) {
        marks.push_back({.style = Mark::Style::Tint, .color = currentTheme().danger, .label = "↑"});
        for (int x = 0; x < FumenField::width; ++x)
            marks.back().cells.push_back({x, 0});
    }
    if (page.piece) {
        Mark piece{.style = Mark::Style::Tiles,
                   .color = currentTheme().text,
                   .cell = cellOf(page.piece->type)};
        for (const Point cell : page.piece->cells())
            piece.cells.push_back(cell + Point{0, lift});
        marks.push_back(piece);
        piece.style = Mark::Style::Outline;
        marks.push_back(piece);
    }
    return marks;
}

std::optional<Quiz> playableQuiz(const FumenPage& page)
{
    std::optional<Quiz> quiz = Quiz::parse(page.comment);
    return quiz && quiz->refill() && !quiz->pieces().empty() ? quiz : std::nullopt;
}

} // namespace

FumenPanel::FumenPanel(PracticeStage& stage, QWidget* scope)
    : m_stage(stage), m_text(new QLineEdit), m_paste(sideControl("paste")),
      m_previous(sideControl("previousPage")), m_number(new QSpinBox),
      m_next(sideControl("nextPage")), m_comment(new QPlainTextEdit),
      m_play(sideControl("playPage")), m_pager(makePager()),
      m_copyLabel(makeLabel(TextRole::Muted)), m_copyPosition(sideControl("copyPosition")),
      m_copyAll(sideControl("copyAll")), m_copyPicture(sideControl("copyPicture"))
{
    m_text->setObjectName("fumenText");
    m_text->setMaxLength(fumenTextLimit + 1);
    auto* source = new QHBoxLayout;
    source->addWidget(m_text, 1);
    source->addWidget(m_paste);
    QVBoxLayout* layout = sideColumn(this);
    layout->addLayout(source);
    layout->addWidget(m_pager);
    layout->addWidget(m_copyLabel);
    layout->addLayout(sideRow({m_copyPosition, m_copyAll}));
    layout->addWidget(m_copyPicture);
    m_pager->hide();
    addButtonKeys(scope, m_paste, {QKeySequence("Ctrl+V")});
    addButtonKeys(scope, m_copyPosition, {QKeySequence("Ctrl+C")});
    addButtonKeys(scope, m_copyAll, {QKeySequence("Ctrl+Shift+C")});

    connect(m_text, &QLineEdit::returnPressed, this, [this] { openOrReport(m_text->text()); });
    connect(m_paste, &QPushButton::clicked, this,
            [this] { openOrReport(QGuiApplication::clipboard()->text()); });
    connect(m_copyPosition, &QPushButton::clicked, this, &FumenPanel::copyPosition);
    connect(m_copyAll, &QPushButton::clicked, this,
            [this] { copy(m_viewing ? encodeFumen(m_pages) : m_stage.sandbox().movesAsFumen()); });
    connect(m_copyPicture, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setImage(m_stage.picture());
        emit copied(tr("The picture is on the clipboard."));
    });
    connect(&stage.sandbox(), &Sandbox::changed, this, &FumenPanel::stopViewing);
    stage.installEventFilter(this);
    whenTranslated(this, [this] { retranslate(); });
}

QWidget* FumenPanel::makePager()
{
    auto* pager = new QWidget;
    m_number->setObjectName("pageNumber");
    m_number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_number->setAlignment(Qt::AlignCenter);
    m_number->setKeyboardTracking(false);
    m_previous->setText("←");
    m_next->setText("→");
    m_comment->setObjectName("comment");
    m_comment->setReadOnly(true);
    m_comment->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_comment->setTabChangesFocus(true);

    QVBoxLayout* layout = sideColumn(pager);
    layout->addLayout(sideRow({m_previous, m_number, m_next}));
    layout->addWidget(m_comment);
    layout->addWidget(m_play);

    connect(m_previous, &QPushButton::clicked, this, [this] { turnPages(-1); });
    connect(m_next, &QPushButton::clicked, this, [this] { turnPages(1); });
    connect(m_number, &QSpinBox::valueChanged, this, &FumenPanel::showPage);
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (m_viewing)
            playPage();
        else
            showPage();
        m_stage.setFocus();
    });
    return pager;
}

void FumenPanel::retranslate()
{
    m_text->setPlaceholderText(tr("Fumen or link"));
    m_text->setAccessibleName(m_text->placeholderText());
    m_paste->setText(tr("Paste"));
    m_previous->setAccessibleName(tr("Previous page"));
    m_next->setAccessibleName(tr("Next page"));
    m_number->setAccessibleName(tr("Page"));
    m_comment->setPlaceholderText(tr("No comment"));
    m_comment->setAccessibleName(tr("Comment"));
    if (!m_viewing)
        m_play->setText(tr("Show this page again"));
    else if (playableQuiz(m_pages[pageIndex()]))
        m_play->setText(tr("Play the quiz"));
    else
        m_play->setText(tr("Play from this page"));
    m_copyLabel->setText(tr("Copy as a fumen"));
    m_copyPosition->setText(m_viewing ? tr("This page") : tr("Position"));
    m_copyAll->setText(m_viewing ? tr("All pages") : tr("All moves"));
    m_copyPicture->setText(tr("Copy as a picture"));
}

Status FumenPanel::open(const QString& text)
{
    Result<FumenPages> pages = decodeFumen(text);
    if (!pages)
        return pages.error();
    m_pages = std::move(*pages);
    m_rows = 0;
    for (const FumenPage& page : m_pages)
        m_rows = std::max(m_rows, rowsNeededBy(page));
    m_text->clear();
    {
        const QSignalBlocker quiet(m_number);
        m_number->setRange(1, static_cast<int>(m_pages.size()));
        m_number->setSuffix(" / " + QString::number(m_pages.size()));
        m_number->setValue(1);
    }
    m_pager->show();
    m_stage.setFocus();
    showPage();
    return Done{};
}

void FumenPanel::openOrReport(const QString& text)
{
    if (const Status opened = open(text); !opened)
        emit failed(opened.error().message);
}

std::size_t FumenPanel::pageIndex() const
{
    return m_number->value() - 1;
}

void FumenPanel::turnPages(int count)
{
    m_number->setValue(m_number->value() + count);
}

void FumenPanel::showPage()
{
    const FumenPage& page = m_pages[pageIndex()];
    const auto quiz = playableQuiz(page);
    m_viewing = true;
    m_stage.showStill(stillOf(page, m_rows, quiz), marksOf(page), quiz.has_value());
    m_comment->setPlainText(page.comment);
    retranslate();
    emit viewingChanged();
}

void FumenPanel::stopViewing()
{
    if (!std::exchange(m_viewing, false))
        return;
    m_stage.showSandbox();
    retranslate();
    emit viewingChanged();
}

void FumenPanel::playPage()
{
    if (m_viewing)
        emit playRequested(m_pages, pageIndex());
}

void FumenPanel::copyPosition()
{
    copy(m_viewing ? fumenOf(FumenPages{m_pages[pageIndex()]}) : fumenOf(m_stage.sandbox().game()));
}

void FumenPanel::copy(const Result<QString>& fumen)
{
    if (!fumen) {
        emit failed(fumen.error().message);
        return;
    }
    QGuiApplication::clipboard()->setText(*fumen);
    emit copied(tr("The fumen is on the clipboard."));
}

void FumenPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_comment->setFixedHeight(fontMetrics().height() * 4);
}

bool FumenPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_viewing || event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    switch (key->key()) {
    case Qt::Key_Left:
    case Qt::Key_PageUp: turnPages(-1); break;
    case Qt::Key_Right:
    case Qt::Key_PageDown: turnPages(1); break;
    case Qt::Key_Home: m_number->setValue(1); break;
    case Qt::Key_End: m_number->setValue(m_number->maximum()); break;
    case Qt::Key_Enter:
    case Qt::Key_Return: m_play->click(); break;
    default: return false;
    }
    return true;
}

} // namespace luofang
