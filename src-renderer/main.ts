import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './shell/App.vue'
import { perform } from './state/perform'
import { connect } from './state/view'
import '@fontsource-variable/inter/wght.css'
import './styles/tokens.css'
import './styles/base.css'

const app = createApp(App).use(createPinia())
void connect(perform).then(() => app.mount('#app'))
