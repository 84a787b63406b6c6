#include "window/dialogs/LookTab.h"

#include "core/Notation.h"
#include "storage/Preferences.h"
#include "ui_LookTab.h"
#include "window/Appearance.h"

namespace fangkuai {
namespace {

/// Every piece, some garbage and a ghost.
Scene sampleScene(bool withGhost)
{
    const std::array<std::string, 5> rows{".........I", "J......OOI", "JJJ...LOOI", "ZZ..LLLSSI", "XZZ.XXSSXX"};
    const Game game(modernRules(), {.board = boardOf(rows).value_or(Board()), .queue = {{PieceType::T, 0}}});
    Scene scene = Scene::of(game, withGhost);
    scene.shape.hasPanels = false;
    return scene;
}

} // namespace

LookTab::LookTab(const Context& context, QWidget* parent)
    : QWidget(parent), context_(context), ui_(std::make_unique<Ui::LookTab>())
{
    ui_->setupUi(this);
    ui_->theme->addItems({tr("System"), tr("Dark"), tr("Light"), tr("High contrast"), tr("Retro")}); // By ThemeChoice.
    switches_ = {
        {ui_->ghost, &Options::ghost},       {ui_->colourBlind, &Options::colourBlind},
        {ui_->patterns, &Options::patterns}, {ui_->reducedMotion, &Options::reducedMotion},
        {ui_->muted, &Options::muted},
    };
    showOptions();

    Preferences* preferences = &context.preferences;
    for (const auto& each : std::as_const(switches_))
        connect(each.first, &QCheckBox::toggled, this, [=](bool on) { preferences->set(each.second, on); });
    connect(ui_->theme, &QComboBox::currentIndexChanged, this,
            [=](int index) { preferences->set(&Options::theme, static_cast<ThemeChoice>(index)); });
    connect(ui_->volume, &QSlider::valueChanged, this, [=](int volume) { preferences->set(&Options::volume, volume); });
    connect(&context.appearance, &Appearance::changed, this, &LookTab::showOptions);
}

LookTab::~LookTab() = default;

void LookTab::restoreDefaults()
{
    context_.preferences.change([this](Options& options) {
        const Options defaults;
        options.theme = defaults.theme;
        options.volume = defaults.volume;
        for (const auto& [box, option] : std::as_const(switches_))
            options.*option = defaults.*option;
    });
}

void LookTab::showOptions()
{
    const Options& options = context_.preferences.options();
    ui_->theme->setCurrentIndex(static_cast<int>(options.theme));
    ui_->volume->setValue(options.volume);
    for (const auto& [box, option] : std::as_const(switches_))
        box->setChecked(options.*option);
    ui_->sample->setTheme(context_.appearance.theme());
    ui_->sample->setScene(sampleScene(options.ghost));
}

} // namespace fangkuai
