/** Arabic. The translation is model-written. */

import type { Text } from "..";
import { plural } from "../plural";

const SEEDS = { zero: "لا بذور", one: "بذرة واحدة", two: "بذرتان", few: "# بذور", other: "# بذرة" };
const seeds = plural("ar", SEEDS);
/** After a verb or a preposition, where the dual changes its ending. */
const ofSeeds = plural("ar", { ...SEEDS, two: "بذرتين" });

export default {
  direction: "rtl",
  appName: "منقلة",
  sides: { red: "الأحمر", blue: "الأزرق" },
  levels: { easy: "سهل", normal: "متوسط", hard: "صعب", perfect: "مثالي" },
  cpuName: (level) => `الحاسوب (${level})`,
  back: "رجوع",
  close: "إغلاق",
  cancel: "إلغاء",
  newGame: "لعبة جديدة",

  setUp: {
    tagline: "وزّع البذور واملأ مخزنك.",
    you: "أنت",
    rival: "المقعد الثاني",
    rivals: { person: "شخص", cpu: "الحاسوب", friend: "صديق عبر رابط" },
    about: {
      person: "وجهًا لوجه على هذا الجهاز. يبدأ الأحمر.",
      friend: "ستحصل على رابط ترسله. يبدأ الأحمر.",
    },
    level: "المستوى",
    swap: "تبديل الجهتين",
    namePlaceholder: "الاسم (اختياري)",
    nameOf: (side) => `اسم ${side}`,
    yourName: "اسمك",
    nameTooLong: "لا يزيد الاسم على 24 حرفًا.",
    play: "العب",
  },

  rules: {
    title: "قواعد خاصة",
    seeds: "عدد البذور في كل حفرة",
    capture: "الأسر",
    captures: { standard: "عادي", empty: "مع الفارغة أيضًا" },
    about: {
      standard: "يشترط الأسر وجود بذور في الحفرة المقابلة.",
      empty: "تذهب آخر بذرة تقع في حفرتك الفارغة إلى مخزنك حتى لو كانت الحفرة المقابلة فارغة.",
    },
    noPerfect: "لا يلعب المستوى المثالي إلا بالأسر العادي مع 3 أو 4 بذور.",
    summary: (count, standard) =>
      `${seeds(count)} في كل حفرة، ${standard ? "أسر عادي" : "أسر مع الفارغة"}`,
  },

  board: {
    label: "اللوح",
    pit: (side, pit, count) => `حفرة ${side} ${pit}، ${seeds(count)}`,
    store: (side, count) => `مخزن ${side}، ${seeds(count)}`,
    extraTurn: "دور إضافي",
    capture: (count) => `أسر: ${seeds(count)}`,
    sweep: (count) => `جمع: ${seeds(count)}`,
    certain: "الفوز مضمون",
  },

  game: {
    you: "(أنت)",
    yourTurn: "دورك",
    goAgain: "العب مرة أخرى",
    theirTurn: "عليه الدور",
    thinking: "يفكّر…",
    sowing: (pit) => `توزيع الحفرة ${pit}`,
    online: "متصل",
    offline: "غير متصل",
    freeSeat: "لم يصل بعد",
    wins: plural("ar", {
      zero: "لا انتصارات",
      one: "انتصار واحد",
      two: "انتصاران",
      few: "# انتصارات",
      many: "# انتصارًا",
      other: "# انتصار",
    }),
    undo: "تراجع",
    replay: "إعادة",
    menu: "القائمة",
    resign: "انسحاب",
    resignQuestion: "هل تنسحب من هذه اللعبة؟",
  },

  preview: {
    ownPit: (pit) => `تنتهي في حفرتك ${pit}`,
    rivalPit: (pit) => `تنتهي في حفرة الخصم ${pit}`,
    extraTurn: "تمنحك دورًا إضافيًا",
    capture: (count) => `تأسر ${ofSeeds(count)}`,
    ends: "تُنهي اللعبة",
  },

  moves: {
    title: "النقلات",
    none: "لا نقلات بعد.",
    pit: (pit) => `الحفرة ${pit}`,
  },

  spoken: {
    onOneDevice: "لاعبان على هذا الجهاز.",
    youPlay: (side) => `لونك ${side}.`,
    sowed: (name, pit, count) => `${name}: توزيع الحفرة ${pit}، وفيها ${seeds(count)}.`,
    extraTurn: "دور إضافي.",
    capture: (count) => `أسر ${ofSeeds(count)}.`,
    sweep: (side, count) => `جمع ${side} ${ofSeeds(count)}.`,
    score: (red, blue) => `الأحمر ${red}، الأزرق ${blue}.`,
    yourTurn: "دورك.",
    toMove: (name) => `دور ${name}.`,
    undone: "تم التراجع.",
  },

  result: {
    youWin: "لقد فزت",
    wins: (name) => `الفوز من نصيب ${name}`,
    draw: "تعادل",
    resigned: (name) => `انسحاب ${name}`,
    youResigned: "لقد انسحبت",
    rematch: "جولة أخرى",
  },

  hint: {
    title: "تلميح",
    capture: (pit, count) => `الحفرة ${pit} تأسر ${ofSeeds(count)}.`,
    extraTurn: (pit) => `الحفرة ${pit} تمنحك دورًا إضافيًا.`,
    ends: (pit) => `الحفرة ${pit} تنهي اللعبة.`,
    stopsCapture: (pit, count) => `الحفرة ${pit} تمنع أسر ${ofSeeds(count)}.`,
    stopsExtraTurn: (pit) => `الحفرة ${pit} تحرم خصمك دورًا إضافيًا.`,
    plain: (pit) => `العب الحفرة ${pit}.`,
    wins: (margin) => `بأفضل لعب تفوز بفارق ${margin}.`,
    loses: (margin) => `بأفضل لعب تخسر بفارق ${margin}.`,
    draws: "بأفضل لعب تتعادلان.",
    unproved: "تبدو الأفضل، ولم يثبت ذلك.",
  },

  review: {
    title: "مراجعة",
    proving: (percent) => `جارٍ الحساب… ثبت ${percent}٪`,
    allExact: "كل القيم دقيقة",
    someEstimated: "العلامة ≈ تعني تقديرًا",
    noSolver: "يلزم اتصال لمرة واحدة",
    graph: "الفارق عند اللعب المثالي، نقلةً بنقلة",
    move: (number) => `النقلة ${number}`,
    end: "نهاية اللعبة",
    sowed: (number, name, pit) => `النقلة ${number}: ${name}، الحفرة ${pit}`,
    waiting: "جارٍ الحساب…",
    perfect: "نقلة مثالية.",
    seemsFine: "تبدو سليمة. لم يثبت ذلك.",
    mayHaveGiven: (count) => `ربما أضاعت ${ofSeeds(count)}. لم يثبت ذلك.`,
    gaveAway: (count) => `أضاعت هذه النقلة ${ofSeeds(count)}.`,
    given: (count, exact) => `أضاعت ${exact ? "" : "نحو "}${ofSeeds(count)}`,
    better: (pit) => `الحفرة ${pit} كانت الأفضل.`,
    best: "الأفضل",
    turned: "هنا انقلبت اللعبة.",
    neverTurned: "لم تغيّر أي نقلة النتيجة.",
    previous: "النقلة السابقة",
    next: "النقلة التالية",
    turningPoint: "نقطة التحول",
    tryAgain: "حاول مجددًا من هنا",
    share: "شارك هذه المراجعة",
    shareAbout: "يحمل الرابط كل النقلات دون أسماء، ولا تنتهي صلاحيته.",
  },

  room: {
    connecting: "جارٍ الاتصال…",
    lost: "جارٍ إعادة الاتصال…",
    refused: "الخادم مشغول. نحاول مجددًا…",
    blocked: "لا يوجد اتصال مباشر",
    blockedAbout:
      "الخادم يستجيب، لكن وكيلًا أو جدار حماية في الطريق لا يمرّر اتصالات WebSocket التي تحتاج إليها الغرفة. إن كنت تدير هذا الخادم فراجع قسم «Behind a proxy» في دليل الاستضافة.",
    watching: "أنت تشاهد",
    share: "مشاركة",
    invite: "ادعُ صديقًا",
    inviteAbout: "أرسل هذا الرابط، أو دعه يمسح الرمز.",
    shareTitle: "شارك هذه اللعبة",
    shareAbout: "يستطيع كل من يفتح هذا الرابط أن يشاهد.",
    inviteMessage: "العب معي المنقلة",
    onlyHere:
      "لا يعمل هذا الرابط إلا على هذا الحاسوب. افتح اللعبة بعنوان الحاسوب على الشبكة بدلًا من localhost، أو اضبط MANCALA_PUBLIC_URL على ذلك العنوان.",
    link: "الرابط",
    qrCode: "رمز QR للرابط",
    send: "إرسال",
    copy: "نسخ الرابط",
    copied: "تم النسخ",
    copyByHand: "انسخ الرابط المحدَّد.",
    invited: (name) => `دعوة من ${name}`,
    youWillPlay: (side) => `سيكون لونك ${side}.`,
    join: "خذ المقعد",
    watch: "شاهد فقط",
    joined: (name) => `تم انضمام ${name}.`,
  },

  seat: {
    move: "نقل مقعدي",
    about:
      "افتح هذا الرابط أو امسح هذا الرمز في متصفحك الآخر. احتفظ به لنفسك: من يملكه يلعب مكانك.",
    howToGetBack: "هل أحد المقعدين لك؟ في المتصفح الذي أخذته فيه، اختر «القائمة» ثم «نقل مقعدي».",
    notASeat: "هذا الرابط الخاص لا يحمل مقعدًا في هذه اللعبة.",
  },

  games: {
    unfinished: "ألعاب لم تنتهِ",
    recent: "الألعاب الأخيرة",
    more: "عرض المزيد",
    against: (name) => `ضد ${name}`,
    between: (red, blue) => `${red} ضد ${blue}`,
    invite: "دعوة لم تُقبل بعد",
    toMove: (name) => `دور ${name}`,
    over: "انتهت",
  },

  settings: {
    title: "الإعدادات",
    sound: "الصوت والاهتزاز",
    preview: "معاينة موضع آخر بذرة",
    speed: "السرعة",
    speeds: { slow: "بطيئة", normal: "عادية", fast: "سريعة" },
    theme: "المظهر",
    themes: { auto: "حسب الجهاز", light: "فاتح", dark: "داكن" },
    language: "اللغة",
  },

  lesson: {
    title: "تعلّم في دقيقة",
    progress: (stage, stages) => `${stage} من ${stages}`,
    next: "التالي",
    leave: "خروج",
    sow: {
      before:
        "أنت الأحمر: لك الحفر التي عليها دائرة، والمخزن الكبير في آخرها. المس الحفرة المضيئة.",
      after: "وقعت بذورها واحدة في كل موضع، عكس عقارب الساعة. ما يقع في مخزنك يبقى لك.",
    },
    extraTurn: {
      before: "في هذه الحفرة أربع بذور، ومخزنك على بعد أربع خطوات. المسها.",
      after: "وقعت آخر بذرة في مخزنك، فيحق لك دور إضافي.",
    },
    capture: {
      before: "ستقع آخر بذرة من هذه الحفرة في حفرة فارغة لك تقابلها حفرة ممتلئة. المسها.",
      after: "أخذت تلك البذرة والبذور السبع المقابلة لها إلى مخزنك.",
    },
    sweep: {
      before: "تنتهي اللعبة حين تفرغ حفر أحد اللاعبَين. وزّع حفرتك الأخيرة.",
      after: "جمع الأزرق ما بقي في جهته. يفوز صاحب المخزن الأكثر بذورًا: أنت، 25 مقابل 23!",
    },
  },

  offer: {
    undo: plural("ar", {
      one: "أتسمح بالتراجع عن النقلة؟",
      two: "التراجع عن آخر نقلتين؟",
      few: "التراجع عن آخر # نقلات؟",
      other: "التراجع عن آخر # نقلة؟",
    }),
    rematch: "هل تلعب جولة أخرى؟",
    other: "هل تقبل العرض؟",
    calling: "ما ردّك؟",
    waiting: "في انتظار الرد…",
    accept: "قبول",
    decline: "رفض",
    withdraw: "سحب الطلب",
    declined: (name) => `جاء الرد من ${name} بالرفض.`,
  },

  notices: {
    moveReturned: "تغيّرت اللعبة، فأُعيدت إليك نقلتك.",
    notSavedYet: "لم يُحفظ ذلك بعد. نحاول مجددًا…",
    unreachable: "تعذّر الوصول إلى الخادم. حاول بعد قليل.",
    unavailable: "لا يستطيع الخادم الحفظ الآن. حاول بعد قليل.",
    rateLimited: "الخادم مشغول. حاول بعد قليل.",
    noSolver: "تحتاج التلميحات والمراجعة والمستوى المثالي إلى تنزيل واحد. اتصل بالشبكة لإتمامه.",
    carriesOn: "تعذّر الوصول إلى الخادم، فتستمر اللعبة في هذا المتصفح.",
    roomFull: "سبقك شخص آخر إلى المقعد. يمكنك المشاهدة.",
    refused: "هذا غير ممكن الآن.",
  },

  trouble: {
    notLoaded: "تعذّر تحميل اللعبة",
    reload: "حاول مجددًا",
    tooNew: "تحتاج هذه اللعبة إلى إصدار أحدث",
    tooNewAbout: "جارٍ تنزيله. إن لم يحدث شيء فحاول مجددًا.",
    noRoom: "لم تعد هذه الغرفة موجودة",
    noRoomAbout: "انتهت صلاحيتها، أو أن الرابط ناقص.",
    noReview: "لا يحمل هذا الرابط لعبة",
    noReviewAbout: "ربما كُتب خطأً أو تغيّر في الطريق.",
    noGame: "هذه اللعبة ليست على هذا الجهاز",
    noGameAbout: "اللعبة التي تُلعب على جهاز واحد تبقى في متصفح ذلك الجهاز.",
  },

  howToPlay: {
    title: "طريقة اللعب",
    goal: "هذه «كالاه»، أشهر ألعاب المنقلة. لك الحفر الست في جهتك والمخزن الذي في آخرها. يفوز من ينتهي وفي مخزنه بذور أكثر.",
    rules: {
      sow: {
        title: "التوزيع",
        body: "المس إحدى حفرك، فتُوزَّع بذورها واحدة واحدة عكس عقارب الساعة: على حفرك، ثم في مخزنك، ثم على حفر خصمك. لا يُتخطّى إلا مخزن خصمك.",
      },
      extraTurn: {
        title: "الدور الإضافي",
        body: "إذا وقعت آخر بذرة في مخزنك لعبت مرة أخرى، ويتكرر ذلك كلما نجحت فيه.",
      },
      capture: {
        title: "الأسر",
        body: "إذا وقعت آخر بذرة في حفرة فارغة من حفرك وكان في الحفرة المقابلة بذور، ذهبت كلها إلى مخزنك ومعها تلك البذرة.",
      },
      sweep: {
        title: "الجمع",
        body: "حين تفرغ حفر أحد اللاعبَين تنتهي اللعبة، ويجمع الآخر في مخزنه ما بقي في جهته. من جمع أكثر من نصف البذور فاز، وإن تناصفاها تعادلا.",
      },
    },
    tipsTitle: "نصائح",
    tips: {
      count: {
        title: "عُدّ حتى المخزن",
        body: "تمنحك الحفرة دورًا إضافيًا إذا ساوى عدد بذورها بعدها عن مخزنك: بذرة واحدة في الحفرة المجاورة له، وبذرتان في التي قبلها. إن صلحت عدة حفر فابدأ بأقربها كي لا تُفسد البقية.",
      },
      guard: {
        title: "احمِ حفرك الممتلئة",
        body: "الحفرة الممتلئة التي تقابلها حفرة فارغة هدف سهل. إن كان خصمك يستطيع إنهاء نقلته هناك فوزّع حفرتك قبله، أو أسقط بذرة في الحفرة الفارغة.",
      },
      keep: {
        title: "ادّخر بذورًا للجمع",
        body: "في آخر اللعبة يكون كل ما يبقى في جهتك لك. العب نقلات صغيرة تُبقي البذور عندك، ودع بذور خصمك تنفد.",
      },
    },
    keysTitle: "لوحة المفاتيح",
    keys: "المفاتيح من 1 إلى 6 توزّع الحفر، والعدّ باتجاه مخزنك. أو اختر حفرة بمفاتيح الأسهم واضغط مفتاح المسافة.",
    lookTitle: "انظر قبل أن توزّع",
    look: "اضغط مطوّلًا على حفرة، أو مرّر المؤشر فوقها، أو اخترها بالمفاتيح، لترى أين تقع آخر بذورها. واللمس أثناء النقلة ينقلك إلى نهايتها.",
  },
} satisfies Text;
