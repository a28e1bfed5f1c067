experiments = Experiments
    .about = What happens if you change a rule? The bots play hundreds of games in seconds, and the charts show you how they ended.
