import 'grounded-elements';
import 'grounded-elements/vue';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('#root');
