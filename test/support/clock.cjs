// Preloaded with --require, this starts the plugin's clock at the time in TEST_CLOCK.
const {now} = Date
const shift = Date.parse(process.env.TEST_CLOCK) - now()
Date.now = () => now() + shift
